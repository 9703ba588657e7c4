// What an install needs of this computer. It runs before any package is there, and on any Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Where the locked better-sqlite3 publishes a binary. Anywhere else it is compiled. */
const PREBUILT = { majors: [22, 24, 25, 26], systems: /^(linux (x64|arm64|arm)|(darwin|win32) (x64|arm64))$/ };
const GET_LTS = 'Install the LTS version of Node.js from https://nodejs.org';

/** `range` is a list of carets, as in package.json. */
export function isSupported(node, range) {
  const [major, minor] = node.split('.').map(Number);
  return [...range.matchAll(/\^(\d+)\.(\d+)/g)].some(([, wanted, least]) => major === +wanted && minor >= +least);
}

const answers = (program, ...args) => {
  const { status, stdout } = spawnSync(program, args);
  return status === 0 && stdout.length > 0;
};
const hasAny = (...programs) => programs.some((program) => program && answers(program, '--version'));

function hasCompiler(platform) {
  const { env } = process;
  // Asked for a compiler that it lacks, a Mac opens a dialog.
  if (platform === 'darwin') return answers('xcode-select', '-p');
  if (!hasAny(env.npm_config_python, env.PYTHON, 'python3', 'python', 'py')) return false;
  if (platform !== 'win32') return hasAny(env.CXX, 'g++', 'c++') && hasAny('gmake', 'make');
  const finder = join(env['ProgramFiles(x86)'] || '', 'Microsoft Visual Studio', 'Installer', 'vswhere.exe');
  const tools = ['x86.x64', 'ARM64'].map((target) => `Microsoft.VisualStudio.Component.VC.Tools.${target}`);
  return answers(finder, '-products', '*', '-requiresAny', '-requires', ...tools, '-property', 'installationPath');
}

/** One line on why the install would fail, or null. */
export function obstacleToInstall(range, { versions: { node }, platform, arch } = process) {
  if (!isSupported(node, range)) return `Gomoku does not support Node ${node}. ${GET_LTS}, and try again.`;
  const isCommonSystem = PREBUILT.systems.test(`${platform} ${arch}`);
  if ((isCommonSystem && PREBUILT.majors.includes(Number.parseInt(node, 10))) || hasCompiler(platform)) return null;
  const need = 'the database has to be compiled, and this computer lacks a C++ compiler, its build tools or Python.';
  return isCommonSystem
    ? `On Node ${node} ${need} ${GET_LTS}, which needs none of them, and try again.`
    : `On ${platform} ${arch} ${need} Install those, and try again.`;
}
