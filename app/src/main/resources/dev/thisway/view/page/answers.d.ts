// What the server sends. AnswerTypesTest writes this from the Java records.

interface BatchAnswer {
  cornerNumbers: number;
  copyNumbers: number;
  isClear: boolean;
  isMarking: boolean;
}

interface BuildAnswer {
  id: string;
  name: string;
  facts: Record<string, unknown>;
  moves: Record<string, string[]>;
  formats: string[];
  options: OptionAnswer[];
  clips: string[];
  changesItself: boolean;
  isDropped: boolean;
}

interface CauseAnswer {
  id: string;
  verdict: 'exact' | 'placed' | 'nearest' | 'unknown';
  explanation: string;
  isLoss: boolean;
  isAllowed: boolean;
  count: number;
  findings: FindingAnswer[];
  moreFindings: number;
}

interface CodeAnswer {
  text: string;
  label: string;
  top: string;
  front: string;
  isMirror: boolean;
  frame: number[][];
  isAllowed: boolean;
  next: string;
  previous: string;
  others: MatchAnswer[];
}

interface EngineAnswer {
  name: string;
  fields: FieldAnswer[];
  axes: number[][];
  convention: string;
  orders: string[];
}

interface FieldAnswer {
  name: string;
  axis: number;
}

interface FindingAnswer {
  name: string;
  count: number;
  first: string;
  point: number[];
  looks: number[];
}

interface FormAnswer {
  engine: string;
  text: string;
  refusal: string;
  wholeText: string;
  angles: number[];
  remarks: string[];
}

interface GivenAnswer {
  endings: string[];
  mostBytes: number;
  mostFiles: number;
  id: string;
}

interface LookAnswer {
  name: string;
  state: string;
  colour: number;
  cause: string;
  verdict: 'exact' | 'placed' | 'nearest' | 'unknown';
}

interface MarkerAnswer {
  name: string;
  position: number[];
  facing: number[];
}

interface MatchAnswer {
  system: string;
  text: string;
  isLoss: boolean;
  quality: string;
}

interface OptionAnswer {
  name: string;
  label: string;
  help: string;
  control: 'SWITCH' | 'CHOICE' | 'LINE' | 'LINES' | 'FILES';
  choices: string[];
  values: string[];
}

interface PictureAnswer {
  axes: number[][];
  up: number;
  min: number[];
  size: number[];
  hasParts: boolean;
  leftOut: number;
  looks: LookAnswer[];
  batches: BatchAnswer[];
  markers: MarkerAnswer[];
}

interface PoseAnswer {
  text: string;
  isAmbiguous: boolean;
  kinds: string[];
  notes: string[];
  angles: number[];
  formula: string;
  isGimbalLock: boolean;
  frame: number[][];
  vectors: string[][];
  forms: FormAnswer[];
}

interface SystemAnswer {
  name: string;
  about: string;
  front: string;
  example: string;
}

interface TurnAnswer {
  summary: Record<string, unknown>;
  counts: Record<string, number>;
  causes: CauseAnswer[];
  notes: string[];
  advice: string[];
  refused: string[];
  command: string;
}
