import { render } from 'preact';
import { Entrance } from './shell/entrance';
import { WithPreferences } from './shell/preferences';
import { keepClicksSingle } from './shell/single-clicks';

keepClicksSingle();
render(
  <WithPreferences>
    <Entrance />
  </WithPreferences>,
  document.body.appendChild(document.createElement('div')),
);
