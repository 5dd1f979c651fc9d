import { decodeHTMLStrict } from 'entities/decode'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { reasonOf, RosterError } from '../error'
import { checkXmlLimits } from './limits'

export interface Element {
  tag: string
  attributes: Record<string, string>
  children: Element[]
  text: string
}

/** The parser's ordered form: a tag name holding the children, and ':@' holding the attributes. */
type Parsed = Record<string, unknown>

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  ignoreDeclaration: true,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  cdataPropName: '#cdata',
})

export function parseXml(text: string): Element {
  checkXmlLimits(text)
  const xml = text.trimStart()
  const verdict = XMLValidator.validate(xml)
  if (verdict !== true) {
    const blankLines = text.slice(0, text.length - xml.length).split('\n').length - 1
    // With several tags left open, the validator lists them and gives no useful line.
    if (verdict.err.msg.startsWith("Invalid '["))
      throw new RosterError('The XML is cut short: it ends before its tags are closed.')
    throw new RosterError(
      `The XML is broken at line ${verdict.err.line + blankLines}: ${reasonOf(verdict.err.msg)}`,
    )
  }
  const [root] = toElement('', parse(xml)).children
  if (!root) throw new RosterError('The file is empty.')
  return root
}

function parse(xml: string): Parsed[] {
  try {
    return parser.parse(xml) as Parsed[]
  } catch (error) {
    throw new RosterError(`The XML is broken: ${reasonOf(error)}`)
  }
}

function toElement(tag: string, content: Parsed[], attributes: Record<string, string> = {}): Element {
  const element: Element = { tag, attributes, children: [], text: '' }
  for (const node of content) {
    const name = Object.keys(node).find((key) => key !== ':@') ?? ''
    // HTML's rules read &#146; as the Windows apostrophe that old exporters meant by it.
    if (name === '#text') element.text += decodeHTMLStrict(String(node[name]))
    else if (name === '#cdata') element.text += (node[name] as Parsed[]).map((part) => part['#text']).join('')
    else if (Array.isArray(node[name]))
      element.children.push(toElement(name, node[name] as Parsed[], node[':@'] as Element['attributes']))
  }
  return element
}

/** The elements at a path of direct children, such as `classes/*`. Never a search of all descendants. */
export function all(from: Element | undefined, path: string): Element[] {
  return path
    .split('/')
    .reduce(
      (found, step) =>
        found.flatMap(({ children }) => children.filter(({ tag }) => step === '*' || tag === step)),
      from ? [from] : [],
    )
}

/** The text at a path, or the attribute if it ends in `@name`. Empty when absent. */
export function get(from: Element | undefined, path: string): string {
  const [steps = '', attribute] = path.split(/\/?@/)
  const element = steps ? all(from, steps)[0] : from
  return (attribute ? decodeHTMLStrict(element?.attributes[attribute] ?? '') : (element?.text ?? '')).trim()
}

/** The first element at a path whose `key` matches. */
export function where(from: Element, path: string, key: string, pattern: RegExp): Element | undefined {
  return all(from, path).find((element) => pattern.test(get(element, key)))
}
