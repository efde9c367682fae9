# Runs on the board: connection.py sends this text and then calls its functions.
import binascii
import hashlib
import io
import os

import deflate  # type: ignore[import-not-found]

draft = None


def entries(folder: str) -> list[tuple[str, int | None]]:
    listing = os.ilistdir(folder)  # type: ignore[attr-defined]
    return [(entry[0], None if entry[1] == 0x4000 else entry[3]) for entry in listing]


def space() -> tuple[int, int]:
    figures = os.statvfs("")
    return figures[0] * figures[3], figures[0] * figures[2]


def digest(path: str) -> bytes | None:
    total = hashlib.sha256()
    try:
        with open(path, "rb") as file:
            while chunk := file.read(1024):
                total.update(chunk)
    except OSError:
        return None
    return binascii.hexlify(total.digest())


def digests(paths: list[str]) -> list[bytes | None]:
    return [digest(path) for path in paths]


def read(path: str, offset: int, size: int) -> bytes | None:
    try:
        with open(path, "rb") as file:
            file.seek(offset)
            return binascii.b2a_base64(file.read(size))
    except OSError:
        return None


def receive(path: str, packed: bytes, last: bool) -> bytes | None:
    global draft
    if draft is None:
        draft = open(path, "wb")  # noqa: SIM115
    draft.write(deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(packed)), deflate.ZLIB).read())
    if not last:
        return None
    draft.close()
    draft = None
    return digest(path)


def display_answers_slowly(sda: int, scl: int) -> bool:
    from machine import Pin, SoftI2C  # type: ignore[import-not-found]

    bus = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=10_000)
    for address in (0x3C, 0x3D):
        try:
            bus.writeto(address, b"\0\xe3")  # the command that does nothing
            return True
        except OSError:
            pass
    return False
