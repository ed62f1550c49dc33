provisions:
  "8":
    title: Rank of the cards in cutting
    text: In cutting, the jack ranks highest. The ace comes next, then the king, and so on down.
  "9":
    title: One pack for the cut
    text: Everyone must always cut from a single pack.
  "10":
    title: Showing two cards in the cut
    text: A player who shows more than one card when cutting must make another cut.
  "11":
    title: Choosing players and partners
    text: >-
      When more than four want to play, they cut for places, and those who arrived first take priority. The four with
      the highest cards play first, and cut again for partners, the top two against the bottom two. The top card deals,
      and picks the pack, the seats and the counters. That choice cannot be changed.
  "12":
    title: Who belongs to the table
    text: When more than six want to play, the fifth and sixth highest cards also earn a place at the table.
  "13":
    title: Two equal cards in the cut
    text: Two players who cut equal cards cut again, except when theirs are the top two cards or the bottom two.
  "14":
    title: Three equal cards in the cut
    text: >-
      Three players who cut equal cards cut again. If the fourth player's card was the highest, the bottom two in the
      new cut play together, and the other side deals. If it was the lowest, the top two in the new cut play together,
      and they have the deal and the choice of seats and so on.
  "15":
    title: Who goes out after a rubber
    text: >-
      When one or two people are waiting to come in after a rubber, those who have played the most rubbers in a row give
      way. If all have played equally many, they cut, and the lowest cards go out.
  "16":
    title: Asking to join a table
    text: >-
      Anyone who wants to join a table must say so before any player cuts a card, whether for a new rubber or to decide
      who goes out.
  "17":
    title: Forming a new table
    text: >-
      At a new table, first claim goes to those who have not belonged to or played at another. The rest cut for the
      places left.
  "18":
    title: A substitute
    text: >-
      A player who leaves in the middle of a rubber may name a substitute for that rubber, if the other three agree.
  "19":
    title: Leaving after one rubber
    text: >-
      When a player leaves a full table after only the first of the two rubbers in a row that are due, the next in line
      takes the seat. The newcomer must go out after one rubber, just as the leaver would have.
  "20":
    title: Cutting into a second table
    text: >-
      A member of one table who cuts into another gives up the right to return to the first, and must cut in there like
      any newcomer.
  "21":
    title: Breaking up a table
    text: >-
      When a player breaks up a table, the others rank ahead of that player for a place at any other table. If there is
      not room for them all, they cut to settle the order.

irregularities:
  cut-for-partners:
    title: Cutting for partners
    summary: Equal cards, two cards shown, or doubt over who is high in the cut for partners and deal
    aliases: [draw, tied-cut]
    law: ["8", "9", "10", "11", "13", "14"]
    decision: cut-for-partners
    see-also: [faulty-cut, table-entry]
  table-entry:
    title: A place at the table
    summary: Who plays, who goes out, or who may stand in
    aliases: [cutting-in, cutting-out, substitute]
    law: ["11", "12", "15", "16", "17", "18", "19", "20", "21"]
    decision: table-entry
    see-also: [cut-for-partners]

facts:
  draw-question:
    ask: What happened in the cut?
    choices:
      two-equal: Two players cut equal cards
      three-equal: Three players cut equal cards
      two-cards-shown: A player showed more than one card
      other-pack: A player cut from a different pack
      rank: The players disagree on who is high, or who partners whom
      changed-choice: The winner of the cut wants to change the choice of pack, seats or counters
  equal-cards-place:
    ask: Where do the two equal cards rank among the four?
    law: ["13", "8"]
    help: The jack is highest, then the ace, the king and so on down. Suits do not count.
    complete: yes
    choices:
      highest: {label: They are the top two, means: The equal cards are the top two}
      middle: {label: They are the middle two, means: The equal cards are the middle two}
      lowest: {label: They are the bottom two, means: The equal cards are the bottom two}
  fourth-card-place:
    ask: Is the fourth player's card higher or lower than the three?
    law: ["14", "8"]
    help: The jack is highest, then the ace, the king and so on down. Suits do not count.
    complete: yes
    choices:
      highest: {label: Higher, means: The fourth card is the highest}
      lowest: {label: Lower, means: The fourth card is the lowest}
  seat-question:
    ask: What is the question about places?
    choices:
      too-many: More than four want to play
      going-out: A rubber has ended, and someone is waiting to come in
      new-table: A new table is being formed
      substitute: A player wants to leave during a rubber
      left-early: A player left a full table after one rubber of the two
      second-table: A member of one table cut into another
      broken-up: A player broke up a table
  asked-before-cut:
    ask: Did the newcomer ask to join before any player had cut a card?
    type: yes-no
    yes: The newcomer asked before any card was cut
    no: A card had been cut before the newcomer asked
    law: "16"
  substitute-agreed:
    ask: Do all three other players agree to the substitute?
    type: yes-no
    yes: The other three agree to the substitute
    no: The other three do not all agree to the substitute
    law: "18"

decisions:
  cut-for-partners:
    title: Cutting for partners
    rules:
      - id: draw.top-two-equal
        when: {draw-question: two-equal, equal-cards-place: highest}
        law: ["13", "11"]
        verdict: same
        say: The two equal cards are the highest, so those players are partners, and their side deals. The cut stands.
        do: The laws do not say which of the two deals. Let them agree, or cut for it.
      - id: draw.bottom-two-equal
        when: {draw-question: two-equal, equal-cards-place: lowest}
        law: ["13", "11"]
        verdict: same
        say: >-
          The two equal cards are the lowest, so those players are partners. The cut stands, and the highest card deals.
      - id: draw.middle-two-equal
        when: {draw-question: two-equal, equal-cards-place: middle}
        law: ["13", "11"]
        verdict: same
        say: The two with equal cards cut again. The higher of them partners the player who cut the top card, who deals.
        penalty: [{kind: redo, what: cut}]
      - id: draw.three-equal-fourth-high
        when: {draw-question: three-equal, fourth-card-place: highest}
        law: "14"
        verdict: same
        say: >-
          The three with equal cards cut again. The lowest two in the new cut are partners, and their opponents have the
          deal.
        penalty: [{kind: redo, what: cut}]
      - id: draw.three-equal-fourth-low
        when: {draw-question: three-equal, fourth-card-place: lowest}
        law: "14"
        verdict: same
        say: The three with equal cards cut again.
        penalty: [{kind: redo, what: cut}]
        also:
          - law: "14"
            say: The highest two in the new cut are partners, and have the deal and the choice of seats.
      - id: draw.two-cards-shown
        when: {draw-question: two-cards-shown}
        law: "10"
        verdict: same
        say: The player who showed more than one card cuts again.
        penalty: [{kind: redo, what: cut}]
      - id: draw.other-pack
        when: {draw-question: other-pack}
        law: "9"
        authority: Our reading of Law 9
        verdict: same
        say: Everyone must cut from one pack. The player who used another cuts again from the right one.
        do: The law names no remedy. We treat that cut as not made.
        penalty: [{kind: redo, what: cut}]
      - id: draw.rank
        when: {draw-question: rank}
        law: "8"
        verdict: same
        say: In the cut the jack is highest, then the ace, the king and so on down.
        also:
          - law: "11"
            say: The top two play the bottom two. The top card deals, and picks the pack, seats and counters.
      - id: draw.choice-final
        when: {draw-question: changed-choice}
        law: "11"
        verdict: same
        say: The choice of pack, seats and counters is final once it is made.

  table-entry:
    title: A place at the table
    rules:
      - id: seats.too-many
        when: {seat-question: too-many}
        law: ["11", "8"]
        verdict: same
        say: >-
          Those who arrived first have priority. Cut for places, with the jack high. The top four play first, and cut
          again for partners.
        also:
          - law: "12"
            say: If there are more than six of you, the fifth and sixth highest also belong to this table.
      - id: seats.going-out
        when: {seat-question: going-out, asked-before-cut: yes}
        law: ["15", "16"]
        verdict: same
        say: Whoever has played the most rubbers in a row goes out, for up to two newcomers.
        also:
          - law: ["15", "16"]
            say: If you have all played equally many, cut, and the lowest goes out.
      - id: seats.asked-too-late
        when: {seat-question: going-out, asked-before-cut: no}
        law: "16"
        verdict: same
        say: A card had already been cut, so it is too late to join for this rubber.
      - id: seats.new-table
        when: {seat-question: new-table}
        law: "17"
        verdict: same
        say: Those who have not belonged to or played at another table come in first. The rest cut for the places left.
      - id: seats.substitute
        when: {seat-question: substitute, substitute-agreed: yes}
        law: "18"
        verdict: same
        say: The substitute may play in your absence, for this rubber.
      - id: seats.substitute-refused
        when: {seat-question: substitute, substitute-agreed: no}
        law: "18"
        verdict: same
        say: You cannot put in a substitute unless the other three all agree.
        do: The laws do not say what becomes of the rubber if the player leaves anyway.
      - id: seats.left-early
        when: {seat-question: left-early}
        law: "19"
        verdict: same
        say: The next in line takes the seat, but must go out after one rubber, as the player who left would have.
      - id: seats.second-table
        when: {seat-question: second-table}
        law: "20"
        verdict: same
        say: By cutting into another table, you gave up your place at the first. To return, cut in like any newcomer.
      - id: seats.broken-up
        when: {seat-question: broken-up}
        law: "21"
        verdict: same
        say: The other players come before the one who broke up the table, for a place at any other.
        also:
          - law: "21"
            say: If there is not room for them all, they cut.
