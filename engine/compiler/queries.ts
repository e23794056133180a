/** All that the back end asks of the checker. */
export { bodyOf } from './infer/body';
export { checkProgram } from './infer/program';
export { pathOf } from './resolve/definitions';
export { lang } from './resolve/lang';
export { discriminantOf } from './types/evaluate';
export { dropImpl, fieldTypes, isCopy, resolveConst, resolveInstance, substitute } from './types/instances';
export { printType } from './types/print';
export { signatureOf, typeOfValue } from './types/signatures';
