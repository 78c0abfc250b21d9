"""The ways between the sandbox's screens, and what they share."""

import os
from collections.abc import Callable

from frontends.play.history import History
from frontends.play.history.progress import challenge_campaign
from frontends.play.messages import Note
from frontends.sandbox.draft import Draft, lies_on
from frontends.sandbox.loading import KernelLoader
from frontends.sandbox.placing import Placing
from frontends.sandbox.progress import Progress
from frontends.sandbox.remarks import title_of
from frontends.window.app import App
from frontends.window.sandbox.challenge_screen import ChallengeScreen, TrialScreen
from frontends.window.sandbox.challenges_dialog import ChallengesDialog
from frontends.window.sandbox.field_screen import FieldScreen
from frontends.window.sandbox.files import SceneFiles
from frontends.window.sandbox.maker_screen import MakerScreen
from frontends.window.sandbox.screen import SandboxScreen
from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.campaign import built_in
from puzzlecore.dots.challenges.fields import challenge_of
from puzzlecore.dots.challenges.rules import Challenge, Pieces
from puzzlecore.dots.challenges.run import with_pieces
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.words import quoted


class Sandbox:
    def __init__(self, app: App, history: History, leave: Callable[[], None]) -> None:
        self.app, self.history, self.leave = app, history, leave
        self.kernels, self.files = KernelLoader(), SceneFiles(app)
        self._field: SandboxScreen | None = None
        self._draft = Draft()
        self._trial_pieces: Pieces = []

    def show_field(self) -> SandboxScreen:
        """Show the free field as it was left, or else with the first scene."""
        if self._field is None:
            return self._show_drawing(open_scene(scenes.path_of(scenes.NAMES[0])).build())
        self.app.show(self._field)
        return self._field

    def _show_drawing(self, world: World, name: str = scenes.NAMES[0]) -> SandboxScreen:
        if self._field is None:
            self._field = SandboxScreen(self, world, name, self.leave)
        else:
            self._field.editor.replace(world)
        self.files.scene_path = name if name.lower().endswith(".json") else None
        if self.app.screen is not self._field:
            self.app.show(self._field)
        return self._field

    def show_scene(self, world: World, name: str) -> FieldScreen:
        """Show a scene to paint on, or to play if it sets a task."""
        challenge = challenge_of(world)
        return (
            self._show_challenge(world, challenge) if challenge else self._show_drawing(world, name)
        )

    def open_file(self, path: str) -> None:
        if not os.path.isfile(path):  # A pipe would never end.
            raise InputError(f"there is no file {quoted(path, 200)}")
        screen = self.show_scene(open_scene(path).build(), path)
        screen.note, self.app.dialog = Note(f"Opened {quoted(path, 80)}.", "good"), None

    def list_challenges(self) -> None:
        screen = self.app.screen
        self.app.open(
            ChallengesDialog(self, screen.at if isinstance(screen, ChallengeScreen) else None)
        )

    def show_built_in(self, at: int) -> None:
        chosen = built_in(scenes.CHALLENGES[at])
        self._show_challenge(chosen.start, chosen.challenge)

    def show_challenge_after(self, at: int | None) -> None:
        if at is None or at + 1 == len(scenes.CHALLENGES):
            self.app.open(ChallengesDialog(self, None))
        else:
            self.show_built_in(at + 1)

    def _show_challenge(self, start: World, challenge: Challenge) -> ChallengeScreen:
        progress = Progress(self.history, start, challenge, title_of(start, ""))
        at = challenge_campaign().index_of(challenge.identity(start))
        screen = ChallengeScreen(self, Placing(start, challenge, progress.pieces), progress, at)
        self.app.show(screen)
        return screen

    def show_maker(self, drawing: World) -> None:
        def go_back() -> None:
            self.show_field().pace.playing = False  # Or the start would flow away.

        self._draft.fit(drawing.size)
        self.app.show(MakerScreen(self, drawing, self._draft, go_back))

    def edit_copy(self, start: World, challenge: Challenge) -> None:
        drawing = with_pieces(start, [])
        drawing.challenge = None
        self._draft.take_from(start, challenge)
        self._show_drawing(drawing, "").pace.playing = False
        self.show_maker(drawing)

    def show_trial(self, start: World, challenge: Challenge, maker: MakerScreen) -> None:
        """Let the maker win the challenge, from the pieces of the last try if they still serve."""
        pieces = self._trial_pieces
        fit = all(lies_on(start.size, piece[1:5]) for piece in pieces)
        placing = Placing(start, challenge, pieces if fit and not challenge.refusal(pieces) else [])

        def go_back() -> None:
            self._trial_pieces = placing.pieces
            self.app.show(maker)

        self.app.show(
            screen := TrialScreen(self, placing, title_of(start, "Your challenge"), go_back)
        )
        screen.note = Note("Win it, and it can be saved with your solution.", "good")
