"""The tables of equipment and of services."""

from msgspec import Struct

from solo.rules.sheet import Sheet
from solo.rules.vocabulary import Vocabulary

MOST_EQUIPMENT_DICE = 5


class Gear(Struct, frozen=True):
    """A piece of equipment. Where a kind comes in several grades, this is the cheapest."""

    spellings: tuple[str, ...]
    bonus: int
    availability: int = 0
    durability: int = 0
    size: int = 0
    structure: int = 0


class Service(Struct, frozen=True):
    spanish: str
    skill: str
    availability: int
    bonus: int


GEAR = {
    "cache": Gear(("doble fondo", "false bottom"), 1, 1, 2, 1, 5),
    "survival gear": Gear(("equipo de supervivencia", "survival kit"), 1, 1, 2, 2, 3),
    "advanced survival gear": Gear(("equipo de supervivencia avanzado",), 2, 3, 2, 3, 3),
    "mechanic's tools": Gear(("herramientas de mecánico", "automotive tools", "toolkit"), 1, 1, 2, 2, 3),
    "garage": Gear(("garaje",), 2, 1),
    "first aid kit": Gear(("kit de primeros auxilios", "botiquín"), 0, 1, 1, 2, 3),
    "advanced first aid kit": Gear(("kit de primeros auxilios avanzado",), 1, 2, 1, 2, 3),
    "flashlight": Gear(("linterna", "torch"), 1, 1, 2, 1, 3),
    "personal computer": Gear(("ordenador personal", "ordenador", "computer", "laptop"), 1, 1, 2, 3, 2),
    "smartphone": Gear(("teléfono inteligente", "móvil"), 1, 1, 2, 1, 1),
    "handcuffs": Gear(("esposas",), 2, 1, 4, 1, 4),
    "zip ties": Gear(("bridas",), 2, 1, 3, 1, 4),
    "climbing gear": Gear(("equipo de escalada",), 2, 2, 3, 2, 2),
    "lockpicks": Gear(("juego de ganzúas", "ganzúas", "lockpicking kit", "lock picks"), 2, 2, 2, 2, 2),
    "pocket lockpicks": Gear(("ganzúas portátiles",), 1, 1, 2, 1, 1),
    "digital lockpick": Gear(("ganzúa digital",), 2, 3, 2, 2, 2),
    "gas mask": Gear(("máscara antigás",), 5, 2, 1, 2, 3),
    "crowbar": Gear(("palanca", "palanqueta"), 2, 1, 3, 2, 4),
    "suppressor": Gear(("supresor", "silenciador", "silencer"), 2, 2, 2, 1, 2),
    "cash": Gear(("dinero", "money"), 1, 1, 1, 2, 1),
    "disguise": Gear(("disfraz",), 1, 1, 1, 3, 2),
    "fashion": Gear(("moda", "ropa de diseño", "designer clothes"), 1, 1, 1, 2, 1),
    "rope": Gear(("cuerda",), 1),
    "duct tape": Gear(("cinta adhesiva",), 1),
    "reference library": Gear(("biblioteca de referencia",), 2),
    "laboratory": Gear(("laboratorio",), 2),
    "workshop": Gear(("taller",), 2),
    "passwords": Gear(("contraseñas",), 2),
    "smoke screen": Gear(("pantalla de humo",), 2),
}
GEAR_NAMES = Vocabulary({name: gear.spellings for name, gear in GEAR.items()})

SERVICES = {
    "historian": Service("especialista en historia", "academics", 3, 3),
    "research assistants": Service("ayudantes de investigación", "academics", 2, 2),
    "dead language translator": Service("traductor de lenguas muertas", "academics", 3, 2),
    "custom app": Service("aplicación a medida", "computer", 3, 2),
    "image enhancement": Service("mejora de imagen", "computer", 2, 3),
    "graphic design": Service("diseño gráfico", "computer", 2, 2),
    "antique restorer": Service("restaurador", "crafts", 3, 2),
    "car repair": Service("reparación de coche", "crafts", 2, 3),
    "custom modification": Service("modificación a medida", "crafts", 3, 2),
    "evidence consultant": Service("consultor de pruebas", "investigation", 3, 3),
    "investigative photographer": Service("fotógrafo de investigación", "investigation", 3, 2),
    "private investigator": Service("investigador privado", "investigation", 2, 2),
    "back-alley surgeon": Service("cirujano clandestino", "medicine", 4, 3),
    "medical witness": Service("perito médico", "medicine", 4, 2),
    "plastic surgeon": Service("cirujano plástico", "medicine", 4, 2),
    "esoteric consultant": Service("consultor esotérico", "occult", 4, 3),
    "exorcist": Service("exorcista", "occult", 3, 2),
    "wards": Service("guardas", "occult", 4, 1),
    "campaign assistant": Service("asistente de campaña", "politics", 3, 3),
    "bribed official": Service("funcionario sobornado", "politics", 3, 2),
    "press agent": Service("agente de prensa", "politics", 3, 2),
    "fact checker": Service("verificador de datos", "science", 2, 3),
    "faked research": Service("investigación falsificada", "science", 3, 2),
    "lab access": Service("acceso a laboratorio", "science", 2, 2),
    "meditation teacher": Service("guía de meditación", "athletics", 3, 2),
    "personal trainer": Service("entrenador personal", "athletics", 3, 3),
    "staged contest": Service("campeonato organizado", "athletics", 4, 4),
    "illegal boxing ring": Service("ring ilegal", "brawl", 3, 2),
    "bodyguard": Service("guardaespaldas", "brawl", 3, 3),
    "self-defense class": Service("clase de autodefensa", "brawl", 1, 1),
    "chauffeur": Service("chófer", "drive", 2, 2),
    "stunt driver": Service("especialista al volante", "drive", 3, 3),
    "tour bus": Service("autobús de alquiler", "drive", 4, 2),
    "antique gunsmith": Service("armero de antigüedades", "firearms", 3, 2),
    "covering fire": Service("fuego de cobertura", "firearms", 3, 3),
    "gunrunner": Service("traficante de armas", "firearms", 4, 2),
    "burglar": Service("allanador", "larceny", 3, 2),
    "security consultant": Service("consultor de seguridad", "larceny", 3, 2),
    "relic thief": Service("ladrón de reliquias", "larceny", 4, 3),
    "diversion": Service("distracción", "stealth", 3, 3),
    "hired tail": Service("seguimiento", "stealth", 3, 2),
    "vandals": Service("vándalos", "stealth", 2, 2),
    "field dressing": Service("desollador", "survival", 3, 1),
    "trail guide": Service("guía de senderos", "survival", 2, 3),
    "weatherproofing": Service("impermeabilización", "survival", 2, 2),
    "swordsmith": Service("espadero", "weaponry", 3, 2),
    "wound expert": Service("experto en heridas", "weaponry", 3, 2),
    "arms master": Service("maestro de armas", "weaponry", 3, 2),
    "trained animal": Service("animal adiestrado", "animal ken", 3, 2),
    "spoor reader": Service("lector de rastros", "animal ken", 2, 1),
    "veterinary autopsy": Service("autopsia veterinaria", "animal ken", 3, 2),
    "good cop": Service("poli bueno", "empathy", 3, 2),
    "arbiter": Service("árbitro", "empathy", 3, 2),
    "therapist": Service("terapeuta", "empathy", 2, 1),
    "forger": Service("falsificador", "expression", 3, 3),
    "ghostwriter": Service("escritor fantasma", "expression", 2, 2),
    "motivational speaker": Service("orador motivacional", "expression", 3, 1),
    "interrogation training": Service("entrenamiento antiinterrogatorio", "intimidation", 4, 3),
    "bad cop": Service("poli malo", "intimidation", 3, 2),
    "deprogrammer": Service("desprogramador", "intimidation", 3, 2),
    "defense attorney": Service("abogado defensor", "persuasion", 3, 3),
    "hostage negotiator": Service("negociador", "persuasion", 4, 3),
    "dating coach": Service("instructor de ligue", "persuasion", 3, 2),
    "catering": Service("catering", "socialize", 3, 1),
    "fine catering": Service("catering de lujo", "socialize", 4, 2),
    "speech coach": Service("logopeda", "socialize", 3, 1),
    "escort": Service("acompañante", "socialize", 3, 2),
    "block party": Service("fiesta de barrio", "streetwise", 3, 2),
    "black market": Service("mercado negro", "streetwise", 2, 2),
    "crash space": Service("sitio para dormir", "streetwise", 2, 1),
    "amateur actor": Service("actor aficionado", "subterfuge", 2, 2),
    "master con": Service("estafa maestra", "subterfuge", 3, 2),
}
SERVICE_NAMES = Vocabulary({name: service.spanish for name, service in SERVICES.items()})


def carries(sheet: Sheet, item: str) -> bool:
    """Whether the character has an item. Listed gear counts under any of its names."""
    gear = GEAR_NAMES.find(item)
    return sheet.count(item) > 0 or (
        gear is not None and any(GEAR_NAMES.find(k) == gear for k in sheet.items)
    )
