provisions:
  "51":
    title: Going back over the bidding
    text: >-
      If, after the final bid, a defender tells partner anything about an earlier bid by either side, declarer may call
      a suit from the defender who is next on lead. Anyone may ask what the final bid was, at any time in the play.
    mistake: Allowing a review of the bidding before the opening lead, as in modern bridge.
  "92":
    title: Drawing attention to the trick
    text: >-
      This law covers a defender who, before partner has played, claims the trick, or without being asked names the card
      played or pulls it nearer. Declarer may make partner play the highest or lowest card of the suit led, or win or
      lose the trick.
  "93":
    title: Remarks by a defender
    text: >-
      A defender may warn partner against leading or playing out of turn. For any other unauthorized reference during
      the play to the play or the bidding, declarer may call a suit from the defender who is next on lead.

irregularities:
  table-talk:
    title: Table talk
    summary: A player spoke about the bidding, the play or the trick
    aliases: [unauthorized-information, remark, drawing-attention]
    law: ["51", "92", "93"]
    who: Who said or did it?
    decision: table-talk
    see-also: [dummy-infraction, conduct]

facts:
  remark:
    ask: What was said or done?
    law: ["51", "92", "93"]
    choices:
      earlier-bid: After the bidding, a defender told partner something about an earlier bid
      earlier-play: During the play, a defender made some other remark about the play or the bidding
      drew-attention: A defender claimed the trick, or unasked named their card in it or pulled it nearer
      named-card: A defender mentioned a card still in their own hand
      named-partners-card: A defender mentioned a card still in partner's hand
      warned-partner: A defender warned partner against leading or playing out of turn
      asked-contract: A player asked, or was told, what the final bid was
      by-dummy: Dummy spoke
      other: Declarer spoke, or someone made a remark during the bidding
  partner-had-played:
    ask: Had {partner} already played to the trick?
    type: yes-no
    yes: "{Partner} had already played to the trick"
    no: "{Partner} had not yet played to the trick"
    law: "92"

decisions:
  table-talk:
    title: A remark at the table
    rules:
      - id: talk.earlier-bid
        when: {remark: earlier-bid}
        law: "51"
        say: After the bidding, a defender may tell partner only what the final bid was.
        then: [remark-penalty]
      - id: talk.earlier-play
        when: {remark: earlier-play}
        law: "93"
        say: During the play, a defender may not remark on the play or the bidding.
        then: [remark-penalty]
      - id: talk.drew-attention
        when: {remark: drew-attention, partner-had-played: no}
        law: "92"
        say: "{Offender} drew attention to the trick before {partner} had played."
        then: [attention-demand]
      - id: talk.partner-had-played
        when: {remark: drew-attention, partner-had-played: yes}
        law: "92"
        verdict: same
        say: "{Partner} had already played, so there is no penalty for drawing attention to the trick."
      - id: talk.named-card
        when: {remark: named-card}
        then: [{decision: exposed-card, given: {offender: defender, exposure: named}}]
      - id: talk.named-partners-card
        when: {remark: named-partners-card}
        then:
          - decision: exposed-card
            given: {offender: defender, exposure: named-by-partner}
            naming: {offender: partner, partner: offender}
      - id: talk.warned-partner
        when: {remark: warned-partner}
        law: "93"
        verdict: same
        say: A defender may warn partner against leading or playing out of turn. There is no penalty.
      - id: talk.asked-contract
        when: {remark: asked-contract}
        law: "51"
        verdict: same
        say: Anyone may ask what the final bid was, at any time in the play. There is no penalty.
      - id: talk.by-dummy
        when: {remark: by-dummy}
        then: [dummy-infraction]
      - id: talk.other
        when: {remark: other}
        law: [Etiquette 2, Etiquette 7]
        verdict: same
        say: Please give no hints about your hand, and do not talk during the play.
        do: The laws give no penalty for this. If a card was named in the bidding, rule on an exposed card.

  remark-penalty:
    title: The penalty for a defender's remark
    asking:
      dummy-drew-attention: Was it pointed out by dummy, with dummy's cards down, before declarer claimed a penalty?
    rules:
      - id: talk.dummy-spoke
        when: {dummy-drew-attention: yes}
        law: ["61", "60"]
        authority: Card Committee, Case 11
        verdict: same
        say: Dummy drew attention to it, so {declarer} cannot claim the penalty.
      - id: talk.suit-called-for-bid
        when: {dummy-drew-attention: no, remark: earlier-bid}
        overrides: [talk.suit-called]
        law: "51"
        verdict: same
        say: "{Declarer} may call a suit from whichever defender is next on lead."
        penalty: [{kind: lead-restriction, who: both, restriction: require, duration: once}]
        then: [suit-may-be-called]
      - id: talk.suit-called
        when: {dummy-drew-attention: no}
        law: "93"
        verdict: same
        say: "{Declarer} may call a suit from whichever defender is next on lead."
        penalty: [{kind: lead-restriction, who: both, restriction: require, duration: once}]
        then: [suit-may-be-called]

  attention-demand:
    title: The penalty for drawing attention to the trick
    rules:
      - id: attention.dummy-spoke
        when: {dummy-drew-attention: yes}
        law: ["61", "60"]
        authority: Card Committee, Case 11
        verdict: same
        say: Dummy drew attention to it, so {declarer} cannot claim the penalty.
      - id: attention.highest
        when: {dummy-drew-attention: no, partner-play-demand: highest}
        law: "92"
        verdict: same
        say: "{Partner} must play the highest card held in the suit led. With none of that suit, any card will do."
        penalty: [{kind: play-restriction, who: partner, restriction: highest}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: attention.lowest
        when: {dummy-drew-attention: no, partner-play-demand: lowest}
        law: "92"
        verdict: same
        say: "{Partner} must play the lowest card held in the suit led. With none of that suit, any card will do."
        penalty: [{kind: play-restriction, who: partner, restriction: lowest}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: attention.win
        when: {dummy-drew-attention: no, partner-play-demand: win}
        law: ["92", "74"]
        verdict: same
        say: "{Partner} must win this trick, if a legal card will do it."
        penalty: [{kind: play-restriction, who: partner, restriction: win}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: attention.lose
        when: {dummy-drew-attention: no, partner-play-demand: lose}
        law: ["92", "74"]
        verdict: same
        say: "{Partner} must lose this trick, if a legal card will do it."
        penalty: [{kind: play-restriction, who: partner, restriction: lose}]
        then: [{decision: demand-must-be-obeyed, naming: {offender: partner, partner: offender}}]
      - id: attention.none
        when: {dummy-drew-attention: no, partner-play-demand: no-demand}
        law: "92"
        verdict: same
        say: "{Partner} may play any legal card."
