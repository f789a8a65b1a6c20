// Brings into the page the markup that only scripts use.
for (const wrapper of document.querySelectorAll("script[type='text/html']")) {
  wrapper.outerHTML = wrapper.textContent;
}
