// Where the player stands in a lesson. Stored progress only ever rises, so that two copies merge
// without loss. Each time through a lesson therefore notes its pages under ids of its own.

/** @import { Course } from "../types/Course" */
/** @import { Lesson } from "../types/Lesson" */

/** @type {(lesson: Lesson, attempt: number, index: number) => string} */
export const pageId = ({ id, pages }, attempt, index) => `${id}/${attempt}/${pages[index].key}`;

/**
 * The first page that is still to do, and which time through the lesson it belongs to.
 * @param {Lesson} lesson
 * @param {Course["mastery"]} mastery
 */
export function nextPage(lesson, mastery) {
  for (let attempt = 1; ; attempt++) {
    const index = lesson.pages.findIndex((_, at) => !mastery[pageId(lesson, attempt, at)]);
    if (index >= 0) return { attempt, index };
  }
}
