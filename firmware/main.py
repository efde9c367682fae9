from passbomb.pico.boot import start

toy = start()
# Your own hooks go here, such as: toy.bomb.when_exploded = lambda: print("Boom!")
toy.run()
