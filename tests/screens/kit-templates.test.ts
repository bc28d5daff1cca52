import { expect, it } from 'vitest';
import { compileTemplate } from '../../src/screens/kit/compile-template.ts';
import { fill } from '../../src/screens/template.ts';

const compile = (source, component = 'Text') => compileTemplate(source, component, () => 0);

it.each([
  ['<p>', 'does not close'],
  ['<p class="a', 'does not close'],
  ['<p></b></p>', 'closes nothing'],
  ['<p>a < b</p>', 'stray'],
  ['<p></p><!-- open', 'stray'],
  ['<p></p></p', 'stray'],
  ['<textarea><b></b></textarea>', 'stray'],
  ['<p/>', 'Write <p></p>'],
  ['<SCRIPT></SCRIPT>', 'may not use'],
  ['<svg><style></style></svg>', 'may not use'],
  ['<delurio-player flow="a"></delurio-player>', 'custom element'],
  ['<plaintext></plaintext>', 'may not use'],
  ['<p ONclick="a"></p>', 'may not use'],
  ['<p @a="b"></p>', 'may not use'],
  ['<p title="&#106;ava\tscript:"></p>', 'javascript:'],
  ['<p title="java{?named}script:{/named}"></p>', 'javascript:'],
  ['<a href="/home"></a>', 'An address'],
  ['<a href="{id}"></a>', 'An address'],
  ['<a href="#{text}"></a>', 'An address'],
  ['<a href="{?named}#{/named}/home"></a>', 'An address'],
  ['<img src="data:image/{text}">', 'An address'],
  ['<p style="color:{text}"></p>', 'act as a style'],
  ['<svg fill="{name}"></svg>', 'act as a style'],
  ['<p {text}></p>', 'outside quotes'],
  ['<p class={text}></p>', 'outside quotes'],
  ['<p>{txt}</p>', 'Did you mean "text"?'],
  ['{?dissabled}a{/dissabled}', 'Did you mean "disabled"?'],
  ['{?named}<p>{/named}</p>', 'ends no section'],
  ['<p {?named}>{/named}</p>', 'needs {/named}'],
  ['{?named}<p>{!named}{/named}</p>{/named}', 'inside another'],
  ['<p>{children}</p>', 'only a List'],
  ['<ul></ul>', 'needs {children}', 'List'],
  ['<ul title="{children}">{children}</ul>', 'content', 'List'],
  ['<li></li><li></li>', 'single element', 'ListItem'],
  ['<b>'.repeat(100), 'limit'],
])('refuses %s', (source, cause, component) => {
  expect(() => compile(source, component)).toThrow(cause);
});

it.each([
  ["<p class='a {text}'>{ x } &lt;<!-- {nope} --></p>", '<p class="a T">{ x } &lt;</p>'],
  ['<p{?named} id="a"{/named}{!named} id="b"{/named}></p>', '<p id="b"></p>'],
  ['<p id="{?checked}on{/checked}{!checked}off{/checked}"></p>', '<p id="on"></p>'],
  ['<a href="#{id}" target="_top" autofocus>a</a>', '<a href="#I">a</a>'],
  ['<img src="#" srcset="#a, /b 2x"><img src="data:image/png,a"/>', '<img><img src="data:image/png,a">'],
  ['<svg><path fill="url(#g-{id})"/></svg>', '<svg><path fill="url(#g-I)"></path></svg>'],
  ['<p style="color:red"></p>', '<p data-style="0"></p>'],
  ['<input type="checkbox" tabindex="-1">', '<input type="checkbox" checked="">'],
  ['<textarea></textarea>', '<textarea>V</textarea>'],
])('writes %s out anew', (source, html) => {
  expect(fill(compile(source), { text: 'T', id: 'I', value: 'V', checked: true })).toBe(html);
});
