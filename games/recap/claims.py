"""Judges one turn's claims by what each player held or had seen at the time."""

from games.recap.record import JudgedClaim
from games.rules import events as e
from games.rules.state import State
from games.rules.words import RoleName, Seat


class Judge:
    def __init__(self) -> None:
        self.claims: list[JudgedClaim] = []
        self._about_card: dict[Seat, list[JudgedClaim]] = {}  # by who holds that card now

    def hear(self, event: e.Event, state: State) -> None:
        """`state` is just after the event."""
        match event:
            case e.ClaimPosted(seat, claim):
                hand = state.hands[seat]
                # Whatever is said about a face-up card deceives nobody.
                if claim.role and hand.role and seat not in state.facts.cards:
                    self._about_card.setdefault(seat, []).append(self._judged(seat, claim.role, hand.role))
                    self._catch_role_lies(state)
                if claim.best_loot is not None and hand.loot:
                    self._judged(seat, claim.best_loot, max(hand.loot))
            case e.CardsTraded(seat, target):
                about = self._about_card
                about[seat], about[target] = about.get(target, []), about.get(seat, [])
            case e.RoleRevealed():
                self._catch_role_lies(state)
            case e.LootFlipped(cards):
                all_shown = len(cards) == len(state.vault.drawn)
                for judged in self.claims:
                    if judged.lie and isinstance(judged.said, int):
                        judged.caught = all_shown or max(cards, default=0) > judged.said

    def _judged(self, seat: Seat, said: RoleName | int, truth: RoleName | int) -> JudgedClaim:
        """Saying the same thing again, with a new price perhaps, is still one claim."""
        for earlier in self.claims:
            if (earlier.seat, earlier.said, earlier.truth) == (seat, said, truth):
                return earlier
        self.claims.append(JudgedClaim(seat, said, truth, lie=said != truth))
        return self.claims[-1]

    def _catch_role_lies(self, state: State) -> None:
        """The table knows once the card is up, or once no face-down card can be the role that was claimed."""
        possible = state.book.unseen_roles(state.facts)
        for holder, claims in self._about_card.items():
            for judged in claims:
                if judged.lie and (holder in state.facts.cards or judged.said not in possible):
                    judged.caught = True
