/** A report's page: one file with no script, which asks for nothing outside itself. */
import { type Content, Html, html } from "./html.js";
import { STYLE } from "./style.js";

export interface ReportPart {
  title: string;
  content: Content;
}

interface Page {
  title: string;
  lead: string;
  tiles?: Content;
  warnings: readonly string[];
  parts: readonly ReportPart[];
  /** More CSS. */
  style?: string;
}

export function page({ title, lead, tiles, warnings, parts, style = "" }: Page): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Html(STYLE + style)}</style></head>
<body><header><h1>${title}</h1><p class="lead">${lead}</p>
${tiles !== undefined && html`<div class="tiles">${tiles}</div>`}
<nav>${parts.map((part, index) => html`<a href="#part-${index + 1}">${part.title}</a>`)}</nav></header>
<main>${warnings.length > 0 && html`<section class="warnings"><h2>Check the inputs</h2>${list(warnings)}</section>`}
${parts.map((part, index) => html`<section id="part-${index + 1}"><h2>${part.title}</h2>${part.content}</section>\n`)}
</main></body></html>
`.markup;
}

export function list(items: readonly string[]): Html {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
