import type { Type } from 'arktype';

export type Role = 'user' | 'professional';
type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Endpoint {
  summary: string;
  /** Who may call it. Whatever the role, somebody else's object answers 404. */
  access: 'anyone' | 'pairedPhone' | 'admin' | readonly Role[];
  /** Takes e-mail and password as HTTP Basic credentials. */
  basic?: true;
  /** Reads the path's parameters. Without it, each must be an id. */
  params?: Type;
  query?: Type;
  body?: Type;
  /** Multipart: a part `file`, and the body as JSON in a part `body`. */
  upload?: true;
  /** Without it or `raw`, the answer is 204. */
  response?: Type;
  /** Answers a bare array of `response`, with the total in `odin-count`. */
  list?: true;
  /** The media type of an answer that is not JSON. */
  raw?: string;
  /** The `response` is sent as it is read, so a failure on the way breaks the connection. */
  isStreamed?: true;
  status?: 201;
  /** Its own allowance of calls in a quarter of an hour: for each account where it needs a login, else for each address. */
  rateLimit?: number;
  /** Each process counts by itself, where a write to the database would cost more than the call. */
  isLimitedLocally?: true;
}

/** Keyed by route, so that a client needs nothing from here but types. */
export type Endpoints = Record<`${Method} /${string}`, Endpoint>;

export const CUSTOMER = ['user'] as const;
export const PROFESSIONAL = ['professional'] as const;
export const LOGGED_IN = ['user', 'professional'] as const;

export type ParamNames<Route> = Route extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Route extends `${string}:${infer Name}`
    ? Name
    : never;

/** What a client sends in a part of the request. */
export type Sent<E, Part extends string> = E extends Record<Part, { inferIn: infer In }> ? In : undefined;
/** What the server reads from it, or answers. */
export type Parsed<E, Part extends string> = E extends Record<Part, { infer: infer Out }> ? Out : undefined;
