// Does what Sabaki does to an engine, with Sabaki's own libraries.
const assert = require('assert')
const {Command, Controller, ControllerStateTracker} = require('@sabaki/gtp')
const sgf = require('@sabaki/sgf')

const controller = new Controller(process.argv[2], ['--playouts', '100', '--resign', '0'])
const tracker = new ControllerStateTracker(controller)
const commands = lines => lines.map(line => Command.fromString(line))

async function ask(line, onUpdate) {
  const response = await controller.sendCommand(Command.fromString(line), onUpdate)
  assert(!response.error, `${line}: ${response.content}`)
  return response.content
}

async function playsAGameAndStepsBack() {
  await tracker.sync({komi: 6.5, boardsize: [7, 7], history: []})
  for (let turn = 0, passes = 0; passes < 2; turn++) {
    assert(turn < 200, 'the game does not end')
    const reply = await ask(`kata-genmove_analyze ${'BW'[turn % 2]} 50`)
    const move = reply.match(/^play (\S+)$/m)[1]
    passes = move === 'pass' ? passes + 1 : 0
  }
  const history = [...tracker.state.history]
  const [root] = sgf.parse(await ask('printsgf'))
  assert.deepStrictEqual(root.data.RE, [await ask('final_score')])
  let moves = 0
  for (let node = root; node.children.length > 0; node = node.children[0]) moves++
  assert.strictEqual(moves, history.length)

  await tracker.sync({history: history.slice(0, -3)})
  assert.match(await ask('showboard'), new RegExp(`Last move \\(${history.length - 3}\\)`))
}

async function setsAHandicap() {
  const history = commands(['set_free_handicap C3 G7', 'play W E5'])
  await tracker.sync({komi: 0.5, boardsize: [9, 9], history})
  assert.match(await ask('printsgf'), /KM\[0\.5\]HA\[2\]/)
}

async function setsUpStonesOnARectangle() {
  const history = commands(['play W A1', 'play W B1', 'play W N5', 'play B C2'])
  await tracker.sync({boardsize: [13, 5], history})
  assert.strictEqual(await ask('list_stones white'), 'N5 A1 B1')
  assert.deepStrictEqual(sgf.parse(await ask('printsgf'))[0].data.SZ, ['13:5'])
}

async function interruptsAnalysis(name, winRate) {
  let interruption = null
  const analysis = await ask(`${name} B 5`, ({line}) => {
    if (line.startsWith('info') && !interruption) interruption = ask('protocol_version')
  })
  assert.strictEqual(await interruption, '2')
  for (const candidate of analysis.trim().split('\n').pop().split('info ').slice(1)) {
    assert.match(candidate, winRate)
    assert.match(candidate.trim(), /^move (\S+) visits \d+ .* pv \1( ([A-Z]\d+|pass))*$/)
  }
}

async function readsAReview() {
  await ask('boardsize 7')
  await ask('gogui-play_sequence b D4 w A7 b C5 w G7')
  await ask('ponnuki-review review.sgf')
  const [root] = sgf.parseFile('review.sgf')
  assert.match(root.data.C[0], /Move (2: White's A7|4: White's G7) loses/) // They are one lesson.
  let node = root
  for (let move = 1; move <= 4; move++) {
    const [played, better] = node.children
    assert(Math.abs(played.data.SBKV[0] - 50) <= 50 && Number.isFinite(+played.data.SBKS[0]))
    assert.strictEqual(better !== undefined, 'BM' in played.data || 'DO' in played.data)
    node = played
  }
  assert.strictEqual(node.children.length, 0)
}

async function main() {
  controller.start()
  assert.strictEqual(await ask('name'), 'Ponnuki')
  await playsAGameAndStepsBack()
  await setsAHandicap()
  await setsUpStonesOnARectangle()
  await interruptsAnalysis('kata-analyze', / winrate [01]\.\d+ /)
  await interruptsAnalysis('lz-analyze', / winrate \d+ /)
  await readsAReview()
  await controller.stop()
  console.log("Sabaki's controller is content.")
}

main().catch(error => {
  console.error(error)
  controller.kill()
  process.exit(1)
})
