import type { Attributes } from './attributes.ts';
import { ARTICLE, ASIDE, FURNITURE, HIDDEN, MAIN } from './elements.ts';

const PLACEHOLDER = /[BP]:(?=[\da-f]+$)/;
const INHERITED = MAIN | ARTICLE | FURNITURE | ASIDE;

/**
 * A page that React streams leaves `<template id="B:0">` where a part is not ready, and sends the part later as
 * `<div hidden id="S:0">` for a script to move there.
 */
export class Placeholders {
  /** By the id of each awaited part, the flags of what surrounds its place. */
  private readonly awaited = new Map<string, number>();

  /** An element's flags as they will be once the page has loaded. */
  resolve(name: string, { id }: Attributes, flags: number, within: number): number {
    if (id === undefined || !(flags & HIDDEN) || within & HIDDEN) return flags;
    if (name === 'template' && PLACEHOLDER.test(id)) this.awaited.set(id.replace(PLACEHOLDER, 'S:'), within);
    const around = this.awaited.get(id);
    return around === undefined ? flags : (flags & ~HIDDEN) | (around & INHERITED);
  }
}
