// Swagger UI's own page starts it from an inline script, which the Content-Security-Policy forbids.
const domNode = /** @type {HTMLElement} */ (document.getElementById("reference"));

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

start({ domNode, url: domNode.dataset.schema, deepLinking: true, validatorUrl: null });
