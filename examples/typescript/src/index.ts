export type * from "./generated/results.js";
export type {
  HouseRules,
  Preset,
  Requests,
  TwoHandedHouseRules,
  TwoHandedPreset,
} from "./generated/requests.js";
export { type Pyodide, pyodideReferee } from "./pyodide.js";
export {
  type Arguments,
  type Operation,
  Referee,
  RefereeError,
  type Result,
  type Transport,
} from "./referee.js";
