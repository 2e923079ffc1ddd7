/** JSON that keeps every digit: a number that a double cannot hold stays a LosslessNumber. */
import { isSafeNumber, LosslessNumber, parse, stringify } from "lossless-json";

export function parseJson(text: string): unknown {
  return parse(text, null, (digits) => (isSafeNumber(digits) ? Number(digits) : new LosslessNumber(digits)));
}

export function printJson(value: unknown, indent?: number): string {
  return stringify(value, null, indent) ?? "null";
}

export const isNumber = (value: unknown) => typeof value === "number" || value instanceof LosslessNumber;

export const showValue = (value: unknown) => (typeof value === "string" ? value : printJson(value));
