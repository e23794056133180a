import { defineMessages } from '../../base/message';

export const messages = defineMessages({
  // The file.
  tooLong: { en: 'A lesson may have at most {{most}} characters.', zh: '一节课最多只能有 {{most}} 个字符。' },
  tooMuchMarkup: {
    en: 'This paragraph has too much markup. Break it up with empty lines.',
    zh: '这一段的标记太多了，请用空行把它分成几段。',
  },
  tooDeep: { en: 'Text may be nested at most {{most}} deep.', zh: '文字最多只能嵌套 {{most}} 层。' },
  noHeader: {
    en: 'A lesson starts with a ```lesson block that has the lines "format: 2" and "id: some-name".',
    zh: '课程文件要以 ```lesson 代码块开头，其中要有“format: 2”和“id: some-name”两行。',
  },
  unknownFormat: {
    en: 'This lesson is in format {{format}}, and this playground reads formats 1 and 2. Reload the page to update.',
    zh: '这节课的格式版本是 {{format}}，而当前的 Playground 只能读取版本 1 和 2。请刷新页面完成更新。',
  },
  badId: {
    en: 'An id is up to 60 small letters, digits and hyphens, such as week-3.',
    zh: 'id 只能由小写字母、数字和连字符组成，最长 60 个字符，例如 week-3。',
  },
  textBeforeTitle: {
    en: 'The title comes first: a line that starts with "# ".',
    zh: '请先写课程标题，也就是以“# ”开头的一行。',
  },
  pageCount: {
    en: 'A lesson has a "# " title and 1 to {{most}} pages, each under a "## " heading.',
    zh: '一节课要有一个“# ”标题和 1 到 {{most}} 页，每页以“## ”标题开始。',
  },
  titleCount: {
    en: 'There must be one "# " title for each of the lesson’s languages ({{languages}}). Found: {{found}}.',
    zh: '课程的每种语言（{{languages}}）都要有且只有一个“# ”标题，现在共有 {{found}} 个。',
  },
  translationLength: {
    en: 'The translation must have as many pages as the original: it has {{found}}, not {{pages}}.',
    zh: '译文的页数必须与原文相同：现在是 {{found}} 页，原文是 {{pages}} 页。',
  },
  badHeading: {
    en: 'Inside a page, the only headings are "### Why" and "### Hint".',
    zh: '一页之内只能使用“### 为什么”和“### 提示”这两种标题。',
  },
  nothingAsked: {
    en: 'This page has a "Why" or a "Hint", but no "predict" or "challenge" that would show it.',
    zh: '这一页有“为什么”或“提示”，却没有 predict 或 challenge，它们永远不会显示。',
  },
  blockOutsidePage: {
    en: 'This block belongs under a "## " heading.',
    zh: '这个代码块要放在某个“## ”标题之下。',
  },
  blockInTranslation: {
    en: 'A translation has only text. It takes its programs and page blocks from the first language.',
    zh: '译文里只写文字；程序和 page 代码块沿用第一种语言的。',
  },
  blockTwice: { en: 'This page already has such a block.', zh: '这一页已经有一个这样的代码块了。' },

  // Its text.
  html: {
    en: 'A lesson cannot hold HTML. Put code such as `Option<Waker>` in backticks.',
    zh: '课程里不能写 HTML。`Option<Waker>` 这样的代码请放在反引号里。',
  },
  image: {
    en: 'A lesson cannot hold images. Link to the picture instead.',
    zh: '课程里不能放图片，请改用链接。',
  },
  definition: { en: 'Write a link in place, as [text](address).', zh: '链接请直接写成 [文字](地址)。' },
  badLink: {
    en: 'A link starts with https:// or http://, or with # for a term of the glossary.',
    zh: '链接必须以 https:// 或 http:// 开头；指向术语表时以 # 开头。',
  },
  unknownTerm: {
    en: 'The glossary has no {{found}}. It has: {{terms}}.',
    zh: '术语表里没有 {{found}}。现有的术语：{{terms}}。',
  },

  // Fields.
  badField: {
    en: 'Each line here is "name: value", and the name is one of: {{names}}.',
    zh: '这里的每一行都要写成“名称: 值”，可用的名称有：{{names}}。',
  },
  fieldTwice: { en: '"{{name}}" is given twice.', zh: '“{{name}}”写了两次。' },
  wrongWord: {
    en: '"{{found}}" does not fit here. What would: {{example}}.',
    zh: '这里不能写“{{found}}”。可以写：{{example}}。',
  },
  missingWord: {
    en: 'This line ends too soon. What could follow: {{example}}.',
    zh: '这一行没有写完。后面可以接：{{example}}。',
  },
  extraWords: {
    en: '"{{found}}" is left over at the end. A name with spaces goes in double quotes.',
    zh: '行尾多出了“{{found}}”。带空格的名称要放在英文双引号里。',
  },
  badSetting: {
    en: '"{{found}}" is not a setting. Write, for example, "tickHz = 1000" or "scheduler = priority".',
    zh: '“{{found}}”不是有效的设置。写法示例：“tickHz = 1000”“scheduler = priority”。',
  },
  noProgram: {
    en: 'The first page needs a program, in a block that opens with ```rust program.',
    zh: '第一页必须有程序，写在以 ```rust program 开头的代码块里。',
  },
  markNotFound: { en: 'No line of the program has "{{found}}".', zh: '程序里没有哪一行包含“{{found}}”。' },
  twoTasks: {
    en: 'A page has a prediction or a challenge, not both.',
    zh: '一页里只能有预测或挑战，不能两者都有。',
  },
  halfAChallenge: {
    en: 'A challenge needs "challenge: code" or "challenge: hand", and at least one "expect" line.',
    zh: '挑战需要一行“challenge: code”或“challenge: hand”，以及至少一行 expect。',
  },
  codeNotShown: {
    en: 'The student cannot edit the program unless "show" includes "code".',
    zh: 'show 里没有 code，学生就没法修改程序。',
  },

  // What the run does not bear out.
  runTooLong: {
    en: 'This run is too long for a lesson, which allows {{seconds}} s, {{steps}} steps and {{events}} events. Give a shorter "until".',
    zh: '这次运行对课程来说太长了：最多允许 {{seconds}} 秒、{{steps}} 步、{{events}} 个事件。请把 until 设短一些。',
  },
  lessonTooHeavy: {
    en: 'By this page the lesson’s runs add up to more than {{steps}} steps. Give shorter "until" times.',
    zh: '到这一页为止，课程里各次运行的总步数已超过 {{steps}}。请把 until 设短一些。',
  },
  tooManyInjections: {
    en: 'A page may have at most {{most}} "inject" lines.',
    zh: '一页最多只能有 {{most}} 行 inject。',
  },
  noSuchPlace: { en: 'The run never gets here: {{place}}.', zh: '运行中不会出现这个位置：{{place}}。' },
  noSuchTask: { en: 'The program has no task called "{{name}}".', zh: '程序里没有名为“{{name}}”的任务。' },
  notUsed: {
    en: 'No task under "keep" uses an item of the program called "{{name}}".',
    zh: 'keep 列出的任务都没有用到程序里名为“{{name}}”的条目。',
  },
  noSuchName: {
    en: 'The run has no task, interrupt or log line "{{name}}".',
    zh: '运行中没有“{{name}}”这个任务、中断或日志行。',
  },
  severalTasks: {
    en: '"{{name}}" is several tasks. Name one, such as {{name}}[0].',
    zh: '“{{name}}”对应多个任务。请指明其中一个，例如 {{name}}[0]。',
  },
  injectionRefused: {
    en: 'This cannot be done there: the name is unknown, or the task cannot be woken or spawned again yet.',
    zh: '在该位置做不到这件事：名称不存在，或者这个任务此时还不能被唤醒或再次 spawn。',
  },
  tooFewEvents: {
    en: 'The question needs {{length}} "{{event}}" events from the page’s place on, and the run has {{found}}.',
    zh: '这道题需要本页位置之后有 {{length}} 个“{{event}}”事件，但运行中只有 {{found}} 个。',
  },
  oneOption: {
    en: 'This question would have only one possible answer.',
    zh: '这道题只会有一个可选的答案。',
  },
  noneHappens: {
    en: 'None of these happens from the page’s place on.',
    zh: '从本页的位置往后，这些事一件都不会发生。',
  },
  tie: { en: 'Two of these are the same moment.', zh: '其中有两项是同一个时刻。' },
  notMeasured: {
    en: 'There is nothing to measure: from the page’s place on, the run does not have this.',
    zh: '没有可测量的内容：从本页的位置往后，运行中不会出现它。',
  },
  boundsOutOfOrder: {
    en: 'Give the bounds from least to greatest.',
    zh: '请按从小到大的顺序写出各个分界值。',
  },
  internalFault: {
    en: 'The playground itself failed on this lesson, which may well be correct: {{reason}}',
    zh: 'Playground 在处理这节课时自身出错了，课程本身可能没有问题：{{reason}}',
  },
  alreadySolved: {
    en: 'The program passes this challenge as it is.',
    zh: '程序不用任何改动就已经通过了这个挑战。',
  },
});
