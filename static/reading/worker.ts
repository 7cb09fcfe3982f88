// The pdf.js worker, bundled so that it is served from this origin.
import "./polyfills";
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
