provisions:
  "83":
    title: Drawing attention to the trick
    text: >-
      This law covers a player who draws attention to a trick before partner has played to it. That may be by saying
      whose trick it is or is not, by naming the card that the player put on it, by sliding that card closer
      unasked to show whose it is, or by telling partner to take the trick or leave it. The opponents may then make
      partner play the highest or the lowest card of the suit led, or else win or lose the trick.

irregularities:
  table-talk:
    title: Table talk
    summary: A player drew attention to the trick, told partner what to do, or gave a hint
    aliases: [drawing-attention, unauthorized-information, signalling]
    law: ["83", "79", "65"]
    who: Who said or did it?
    decision: table-talk
    see-also: [conduct, trick-inspection]

facts:
  remark:
    ask: What did {offender} do?
    law: "83"
    choices:
      whose-trick:
        label: Said "that's mine" or "that's not mine" of the trick
        means: "{Offender} said whose trick it was"
      own-card:
        label: Named the card just played, or slid it closer unasked to show whose it was
        means: "{Offender} pointed out the card played, unasked"
      told-partner:
        label: Told partner to take the trick, or to leave it
        means: "{Offender} told partner to take or leave the trick"
      placed-on-request:
        label: Slid the card closer when asked to place it
        means: "{Offender} placed the card on request"
      asked-about-suit:
        label: Asked whether partner really had none of the suit
        means: "{Offender} asked whether partner had none of the suit"
      suit-after-pass:
        label: Passed, then mentioned a suit for trumps
        means: "{Offender} passed, then mentioned a suit for trumps"
      other-hint: {label: Gave some other hint by word or gesture, means: "{Offender} gave a hint by word or gesture"}
  partner-had-played:
    ask: Had {partner} already played to the trick?
    type: yes-no
    yes: "{Partner} had already played to the trick"
    no: "{Partner} had not yet played to the trick"
    law: "83"
  attention-demand:
    ask: "There are four options for {non-offenders}. One player chooses, without advice, and the choice is final."
    by: non-offenders
    law: ["83", "85"]
    choices:
      highest:
        label: The highest card of the suit led
        means: "{Non-offenders} called for the highest card of the suit led"
        consequence: You may make {partner} play the highest card held in the suit led.
        outcome:
          id: attention.highest
          law: "83"
          verdict: same
          say: On this trick, {partner} must play the highest card held in the suit led.
          penalty: [{kind: play-restriction, who: partner, restriction: highest}]
          then: [highest-or-lowest-duty]
      lowest:
        label: The lowest card of the suit led
        means: "{Non-offenders} called for the lowest card of the suit led"
        consequence: You may make {partner} play the lowest card held in the suit led.
        outcome:
          id: attention.lowest
          law: "83"
          verdict: same
          say: On this trick, {partner} must play the lowest card held in the suit led.
          penalty: [{kind: play-restriction, who: partner, restriction: lowest}]
          then: [highest-or-lowest-duty]
      win:
        label: Win the trick
        means: "{Non-offenders} demanded that the trick be won"
        consequence: You may make {partner} win this trick, if a legal card will do it.
        outcome:
          id: attention.win
          law: "83"
          verdict: same
          say: "{Partner} must win this trick if able."
          penalty: [{kind: play-restriction, who: partner, restriction: win}]
          then: [win-or-lose-duty]
      lose:
        label: Lose the trick
        means: "{Non-offenders} demanded that the trick be lost"
        consequence: You may make {partner} lose this trick, if a legal card will do it.
        outcome:
          id: attention.lose
          law: "83"
          verdict: same
          say: "{Partner} must lose this trick if able."
          penalty: [{kind: play-restriction, who: partner, restriction: lose}]
          then: [win-or-lose-duty]

decisions:
  table-talk:
    title: What was said or done
    rules:
      - id: talk.drew-attention
        when: {remark: [whose-trick, own-card, told-partner]}
        then: [drawing-attention]
      - id: talk.placed-on-request
        when: {remark: placed-on-request}
        law: ["83", "84"]
        verdict: same
        say: Any player may ask for the cards to be placed, and there is no penalty for doing as asked.
      - id: talk.asked-about-suit
        when: {remark: asked-about-suit}
        law: "65"
        verdict: same
        say: A player may ask whether partner really has none of the suit. There is no penalty.
        follow-ups:
          - when: Partner does hold a card of the suit
            say: The card may still be corrected, if the question came in time.
            law: "65"
            irregularity: revoke
            naming: {offender: partner, partner: offender}
      - id: talk.suit-after-pass
        when: {remark: suit-after-pass}
        then: [intended-suit-mentioned, intended-suit-round]
      - id: talk.other-hint
        when: {remark: other-hint}
        then: [hint-given]

  drawing-attention:
    title: Drawing attention to the trick
    rules:
      - id: attention.partner-had-played
        when: {partner-had-played: yes}
        overrides: [attention.by-lone-player, attention.opponents-consulted]
        law: "83"
        say: "{Partner} had already played to the trick, so there is no penalty."
        then: [hint-given]
      - id: attention.by-lone-player
        when: {lone-player: offender}
        law: "83"
        verdict: same
        say: "{Offender} is playing alone, with no partner in the trick, so there is no penalty."
      - id: attention.opponents-consulted
        when: {lone-player: [nobody, partner], partners-consulted: yes}
        law: ["85", "83"]
        authority: Our reading of Laws 83 and 85
        verdict: same
        say: >-
          {Non-offenders} discussed which penalty to take, and so lost the right. {Partner} may play any legal card.
    otherwise: attention-demand
