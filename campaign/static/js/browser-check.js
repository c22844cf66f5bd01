// Says so when the browser is too old for the screens, which would otherwise stay blank.
// Both of these came with iOS 15.4.
if (!("hasOwn" in Object && "HTMLDialogElement" in window)) {
  document.documentElement.className += " is-too-old";
}
