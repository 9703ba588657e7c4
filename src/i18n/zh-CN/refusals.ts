export const refusals = {
  'no-such-game': '这里没有这个 ID 的对局。`/games` 可以列出你的对局。',
  'no-game': '你在本频道没有进行中的对局。用 `/challenge` 或 `/computer` 开一局吧。',
  'no-game-here': '你在本频道没有进行中的对局。`/games` 里有你在别处的对局的链接，填写 `game` 选项也能在这里操作它们。',
  'nothing-to-watch': '本频道没有进行中的对局。用 `/challenge` 或 `/computer` 开一局吧。',
  'player-not-playing': '这个人在本频道没有进行中的对局。',
  'not-a-player': '你不是本局的棋手。用 `/challenge` 自己开一局吧。',
  'not-started': '这局棋没有开始：挑战未被接受。',
  stale: '这个棋盘已过时，局面已经变了。请使用最新的棋盘，或用 `/board` 把它调到这里。',
  'too-late': '来不及了：已经超时，对局结束。',
  'unknown-button': '这个按钮无效。`/board` 可以查看当前对局。',
  'unknown-command': '这个命令已过时。请重新加载 Discord 以获取最新命令。',
  'self-challenge': '不能挑战自己。请指定别人，或不填 `opponent` 让任何人应战，也可以试试 `/computer`。',
  'bot-challenge': '不能挑战其他机器人。请指定一位真人，或用 `/computer` 和我下。',
  'not-taking-challenges': '对方已关闭点名挑战，但仍可以接受公开挑战：不填 `opponent` 即可。',
  'challenge-taken': '这个挑战已经被接受了。',
  'challenge-closed': '这个挑战已关闭：已被拒绝、取消或已失效。',
  'own-challenge': '这是你自己发起的挑战。请等待回应，或点“取消”。',
  'not-challenged': '这个挑战不是发给你的。用 `/challenge` 自己发起一个吧。',
  'not-challenger': '只有发起者才能取消挑战。',
  'not-your-challenge': '这个按钮只有挑战发起者能用。你想和电脑下，请用 `/computer`。',
  'rated-color': '计分对局须随机猜先，请不要填 `color`。',
  'rated-computer': '人机对局不计等级分，请不要填 `rated`。',
  'needs-server': '此功能只能在已添加本机器人的服务器中使用。',
  'needs-manager': '此操作需要“管理服务器”权限。',
  'no-rematch': '这局棋不支持“再来一局”。请用 `/challenge` 另开一局。',
  'rematch-open': '你已经邀请对方再来一局了，正在等待回应。',
  'nothing-to-undo': '你没有可以悔的棋。',
  'no-takebacks': '计分对局和比赛对局不能悔棋。',
  'computer-plays-on': '电脑不接受和棋。你可以继续下，或用 `/undo` 悔棋、`/resign` 认输。',
  'offer-open': '已有一个请求在等待回应，下一手落子后即失效。',
  'offer-gone': '这个请求已关闭：已得到回应，或因落子而失效。',
  'own-offer': '这是你自己的请求，只有对手才能回应。',
  'offer-repeated': '这个请求刚被拒绝。下一手之后可以再提。',
  'no-hints': '只有人机对局才能使用提示。',
  'no-penalty': '这局棋不需要你服输。',
  'conceded-late': '来不及了：60 秒已过。笨蛋帽一天后会自动摘掉。',
  'empty-concession': '服输总得说两句。点“服输”再试一次吧。',
  'bad-clock': '我没看懂这个用时。请输入 `10+5`（每方分钟数 + 每手加秒），或每手限时，如 `30s/move`、`3d/move`。',
  'clock-range': '用时必须在 10 秒到 14 天之间，如 `10+5` 或 `3d/move`。',
};

export const limits = {
  'too-many-running': (most: number): string =>
    `你有 ${most} 局棋正在进行，已达上限。请先下完一局，\`/games\` 可以列出它们。`,
  'too-many-challenges': (most: number): string => `你有 ${most} 个挑战在等待回应，已达上限。请取消一个，或再等一等。`,
  'challenge-repeated': (most: number): string => `你在十分钟内已挑战对方 ${most} 次，达到上限。请稍后再试。`,
  'offers-spent': (most: number): string => `你在本局已有 ${most} 次提出这个请求而未被接受，达到上限。`,
};

export const trouble = {
  notYourTurn: (who: string): string => `还没轮到你，正在等待 ${who}。`,
  ambiguousClock: (each: string, perMove: string): string =>
    `这个用时有两种理解。如果是每方的总分钟数，请输入 \`${each}\`；如果是每手限时，请输入 \`${perMove}\`。`,
  unconfirmed: '暂时无法确认这次操作。如果是落子，结果一确定棋盘就会更新；如果是其他操作，请稍后再试。',
  hidden:
    '你在这里没有**使用外部 APP** 权限，所以 Discord 只把那条消息显示给了你。请让管理员开启该权限或把我添加到服务器，也可以在私信里下棋。',
  failed: '我这边出了点问题，对局不受影响。请稍后再试。',
};
