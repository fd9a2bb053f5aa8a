// The article's layout. Its words are in text/, and reach this file as HTML, so that none of
// them is ever read as Typst code. Beyond plain Markdown:
//
//   ---           divides the front matter, the body in two columns, and the appendix
//   > quotation   is a float, with a table, a figure or two figures, and their captions
//   ```T3         is an equation in Typst's notation, with that number

#let authors = "The netres authors"
#let (column-width, gutter) = (86mm, 6mm)

#let elements(node) = node.children.filter(child => type(child) == dictionary)
#let descendants(node, tag) = {
  if node.tag == tag { (node,) } else { elements(node).map(e => descendants(e, tag)).flatten() }
}
#let words(node) = if type(node) == str { node } else { node.children.map(words).sum(default: "") }

// A symbol in the text looks as it does in the equations and the figures.
#let set-symbol(letters) = {
  let special = ("c̃": $tilde(c)$, "ẏ": $dot(y)$, "φ": $phi.alt$)
  if letters in special { special.at(letters) } else { $italic(#letters)$ }
}

// The widths of a table's columns, by their headings. Any other column is as wide as it needs.
#let widths = (
  "main claim": 1fr, "claim": 1fr, "we measure": 1.1fr, "the paper states": 1fr,
  "what we find, and why": 1.35fr, "where": 20mm, "paper": 20mm, "accepted": 21mm, "this run": 17mm,
  "verdict": 25mm, "ensemble": 1fr, "tally": 1fr,
)
#let headings(node) = descendants(node, "th").map(words)

#let set-table(node, render) = {
  let cells(tag) = descendants(node, tag).map(render)
  set text(8pt)
  set par(justify: false, leading: 0.45em)
  table(
    columns: headings(node).map(name => widths.at(name, default: auto)),
    align: descendants(node, "th").map(cell => if "style" in cell.attrs { right } else { left }),
    inset: (x: 3pt, y: 2.8pt),
    stroke: (_, y) => (top: if y < 2 { 0.6pt } else { 0.25pt + luma(200) }),
    table.header(..cells("th").map(strong)),
    ..cells("td").map(table.cell.with(breakable: false)),
    table.hline(stroke: 0.6pt),
  )
}

// Floats span the page, since Typst lets a column's float overflow below one that does. Two
// figures stand side by side, and a single narrow one stands beside its caption.
#let set-float(node, render) = context {
  let parts = elements(node).map(render)
  let pictures = descendants(node, "img").map(picture => image(picture.attrs.src))
  let is-narrow = pictures != () and pictures.all(each => measure(each).width < 1.4 * column-width)
  let cells = if pictures.len() == 1 and is-narrow { parts } else { parts.chunks(2).map(array.join) }
  set text(8.5pt)
  set par(first-line-indent: 0pt, spacing: 0.7em, leading: 0.5em)
  let whole = block(breakable: false, above: 1.5em, below: 1.5em, grid(
    columns: (1fr,) * cells.len(),
    gutter: gutter,
    align: left + if pictures.len() == 1 { horizon } else { top },
    ..cells,
  ))
  // A small table stays in its column, and nothing floats in the appendix.
  let is-small = headings(node).any(name => name in ("ensemble", "tally"))
  if page.columns == 1 or is-small { whole } else {
    place(top, float: true, scope: "parent", clearance: 2.2em, whole)
  }
}

#let render(node) = {
  if type(node) == str { return node.replace(regex("[ \n]+"), " ") }
  let inner() = node.children.map(render).join()
  let items() = elements(node).map(render)
  let tag = node.tag
  if tag == "p" and descendants(node, "img") != () { inner() }
  else if tag == "p" { par(inner()) }
  else if tag == "em" { emph(inner()) }
  else if tag == "var" { set-symbol(words(node)) }
  else if tag == "strong" { strong(inner()) }
  else if tag == "sub" { sym.wj + $zws_#inner()$ }
  else if tag == "sup" { sym.wj + $zws^#inner()$ }
  else if tag == "code" { raw(words(node)) }
  else if tag == "h1" { title(inner()) + align(center, text(11pt, authors)) + v(0.6em) }
  else if tag == "h2" {  heading(level: 1, inner()) }
  else if tag == "h3" { heading(level: 2, inner()) }
  else if tag == "ul" { list(..items()) }
  else if tag == "ol" { set par(justify: false); enum(numbering: "[1]", ..items()) }
  else if tag == "table" { set-table(node, render) }
  else if tag == "blockquote" { set-float(node, render) }
  else if tag == "img" {
    // Typst shrinks a figure that is wider than its place.
    align(center, image(node.attrs.src, alt: "Fig. " + node.attrs.alt))
  } else if tag == "pre" {
    let number = elements(node).first().attrs.class.trim("language-", at: start)
    let formula = eval(words(node), mode: "math")
    math.equation(block: true, numbering: _ => "(" + number + ")", formula.body)
  } else { inner() }
}

#let article = xml(bytes(sys.inputs.text)).first()
#let (front, body, appendix) = {
  let parts = ((),)
  for node in elements(article) {
    if node.tag == "hr" { parts.push(()) } else { parts.last().push(node) }
  }
  parts.map(nodes => nodes.map(render).join())
}

#set document(
  title: words(elements(article).first()),
  author: authors,
  keywords: sys.inputs.fingerprint,
  date: none,
)
#set page("a4", margin: (x: 16mm, top: 18mm, bottom: 20mm), numbering: "1", columns: 2)
#set columns(gutter: gutter)
#set text(9.7pt, font: "Libertinus Serif", lang: "en", region: "gb")
#set par(justify: true, leading: 0.5em, spacing: 0.5em, first-line-indent: 1em)
#set list(spacing: 0.7em)
#show list: set block(spacing: 0.9em)
#show title: set text(17pt)
#show title: set par(justify: false)
#show title: it => align(center, block(width: 85%, below: 1em, it))
#show heading: set block(above: 1.3em, below: 0.7em)
#show heading.where(level: 1): set text(11.5pt)
#show heading.where(level: 2): set text(9.7pt)
#show math.equation: set block(spacing: 0.9em)
#show math.equation.where(block: true): set text(9.2pt)
#show raw: set text(7.6pt)

#place(top, float: true, scope: "parent", clearance: 2em, pad(x: 12mm, {
  set par(first-line-indent: 0pt, spacing: 0.9em)
  front
}))
#body

#set page(columns: 1)
#appendix
