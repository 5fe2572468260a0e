/**
 * What the API answers; /api/openapi.json describes it in full.
 * @typedef {{id: number, name: string, kind: "terminology" | "phrasebook" | "memory", language: string, system: string, version: string, archived: boolean,
 *   settings: {interpreter?: string, submissions?: boolean}, model?: {at: number}}} Collection
 * @typedef {{id: string, name?: string}} Refset
 * @typedef {{namespace?: string, module?: string, country?: string, product?: string, refsets?: Refset[], translateFullNames?: boolean, dependsOn?: string, maxLength?: number}} Snomed
 * @typedef {{id: number, collection: number, name: string, kind: Collection["kind"], from: string, language: string, restored: boolean,
 *   settings: {selfApproval?: boolean, snomed?: Snomed}, model?: {pairs: number, fast: boolean, at: number}}} Project
 * @typedef {{id: number, project: number, name: string, translator: string, reviewer: string, sample?: {size: number}}} Batch
 * @typedef {{collections: Collection[], projects: Project[], batches: Batch[]}} Overview
 * @typedef {{version: number, id: string, previous?: number, author?: string, at?: number}} Version
 * @typedef {Version & {text: string, mark?: string, retired?: boolean, tag?: string, subset?: string, synonyms?: string[], fullName?: string, definition?: string,
 *   answer?: string, optionOf?: string[], urgent?: boolean, key?: boolean}} Entry
 * @typedef {{text: string, role?: string, variant?: string, case?: string, acceptability?: Record<string, string>, recording?: number}} Term
 * @typedef {Version & {state: string, action?: string, confidence?: number, bulk?: boolean, source?: string, text?: string, origin?: string, translator?: string,
 *   approver?: string, comment?: string, terms?: Term[]}} Revision
 * @typedef {{entry: Entry, translation: Revision}} Item
 * @typedef {{check: string, message: string, term?: string}} Finding
 * @typedef {{id: string, source: string, target: string, state: string, language: string, project: string}} Pair
 * @typedef {{text: string, confidence: number, origin: string, unknown?: string[], guessed?: string[], findings?: Finding[]}} Candidate
 * @typedef {Item & {parents: Pair[], languages: Pair[], candidates: Candidate[], glossary: string[], matches: {percent: number, source: string, target: string, file: string}[]}} View
 * @typedef {{state: string, entries: number, outdated: number, bulk: number, proposed: number, kept: number}} Tally
 * @typedef {{tallies: Tally[], sources: {name: string, pairs: number}[], activity: Revision[]}} Dashboard
 * @typedef {{id: number, kind: string, project?: number, author: string, at: number, state: string, stage?: string, progress: number, outcome?: {message: string,
 *   counts?: Record<string, number>, warnings?: string[], breaches?: {id: string, term: string, message: string}[], file?: {name: string}}}} Task
 */
export {};
