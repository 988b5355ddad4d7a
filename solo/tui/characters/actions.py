"""The keys of the roster and of creation."""

from solo.play.labels import DELETE
from solo.tui.actions import Action
from solo.words import catalog

_ = catalog(__name__)

NEW_HERO = Action("new_hero", "n", _("New"), _("Make a hero, step by step or at random"), True)
ADVANCE = Action("advance", "a", _("Advance"), _("Spend this hero's experience"), True)
EXPORT_HERO = Action("export_hero", "x", _("Export"), _("Write this hero to a YAML file"), True)
IMPORT_HERO = Action("import_hero", "i", _("Import"), _("Add the heroes in a YAML file"), True)
DELETE_HERO = Action("delete_hero", "d,delete", DELETE, _("Delete this hero, after asking"), True)
ROSTER = (NEW_HERO, ADVANCE, EXPORT_HERO, IMPORT_HERO, DELETE_HERO)

CREATION = (
    Action("lower_trait", "left,minus", _("Less"), _("Take a point off"), True),
    Action("raise_trait", "right,plus", _("More"), _("Put a point on"), True),
    Action("random_step", "f3", _("Random"), _("Leave this step to chance"), True),
    Action("random_rest", "f4", _("Fill the rest"), _("Leave all the rest to chance"), True),
    Action("step_back", "escape", _("Back"), _("The step before; from the first, leave"), True),
)
