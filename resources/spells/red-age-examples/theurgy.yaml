Steadying Word:
  level: 0
  range: 30
  harmless: true
  outcomes:
    - { kind: temp-hp, amount: 2 + 4 * Power, lasts: 10 minutes }
  summary: One short prayer lends a companion the will to shrug off a blow.

Knit Flesh:
  level: 1
  harmless: true
  outcomes:
    - { kind: healing, amount: (Power)d8 + Power }
  summary: Cuts close under the caster’s hand. It does nothing for Life, Wounds or the harm of overdrawing.

Hearthside Grace:
  level: 3
  range: 30
  targets: Power + 1
  harmless: true
  outcomes:
    - { kind: healing, amount: (Power - 1)d6 + Power }
    - { kind: ends-conditions, conditions: [frightened] }
  summary: Warmth spreads among the faithful, easing hurt and fear alike.

Pilgrim’s Bulwark:
  level: 1
  duration: 1 hour
  hold: sustained
  harmless: true
  outcomes:
    - { kind: modifier, stats: [defense], amount: 1 + Power / 2, type: sacred }
    - { kind: defence, defence: resist, against: [fire, cold], points: 2 * Power }
  summary: A blessing turns blades a little aside, and keeps off flame and frost.

Oath of the Vanguard:
  level: 2
  range: 30
  targets: Power + 1
  duration: 1 minute
  hold: concentration
  harmless: true
  outcomes:
    - { kind: modifier, stats: [attack, damage], amount: Power / 2, type: morale }
  summary: Those who swear with the caster strike truer and harder while the chant goes on.

Noon’s Rebuke:
  level: 2
  range: 60
  descriptors: [light]
  save: spirit
  onSave: half
  outcomes:
    - { kind: damage, amount: (Power + 1)d8, type: positive }
    - { kind: condition, condition: blinded, lasts: (Power - 1) rounds }
  summary: A shaft of daylight falls on one foe, searing and dazzling.
