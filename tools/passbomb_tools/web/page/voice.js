// Reads a card aloud, only with a voice that is on the device: any other would send it away.

/** @param {string} language */
export function voiceFor(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
}

/**
 * @param {string} text empty only ends what is being said
 * @param {string} language
 */
export function readAloud(text, language) {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  if (!text) return;
  const speech = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(speech, { voice, lang: voice.lang }));
}
