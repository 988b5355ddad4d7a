- nombre: Inés Valcárcel
  id: ines
  rol: héroe
  descripción: Una reportera de noche capaz de colarse hablando en cualquier sitio, y que rara vez sabe cuándo irse.
  concepto: Reportera de noche
  características:
    fortaleza: 3 Funciona a base de café
    reflejos: 4 La primera en entrar
    voluntad: 5 No acepta largas
    intelecto: 6 No olvida un nombre
  habilidades:
    forma física: 4 Siempre por la escalera
    combate: 3 Codos y llaves
    interacción: 8 Solo una pregunta más
    percepción: 7 Lee del revés
    subterfugio: 6 Un pase para cada ocasión
    cultura: 6 Veinte años de recortes
    profesión: 6 Sigue el dinero
  hitos:
    - Se crio encima de una imprenta
    - Hizo caer a un capitán de puerto
    - Fue a la cárcel por proteger a una fuente
    - Sigue buscando a su hermano
  complicación: No soporta un cajón cerrado
  drama: 4
  arma: sin armas

- nombre: Bruno Okafor
  id: bruno
  rol: héroe
  descripción: Un buzo de rescate, lento para el enfado y muy difícil de hundir, que debe dinero en tres puertos.
  concepto: Buzo de rescate
  características:
    fortaleza: 7 Espaldas de escotilla
    reflejos: 4 Firme en cubierta mojada
    voluntad: 4 Respira despacio
    intelecto: 3 Piensa con las manos
  habilidades:
    forma física: 8 A gusto en agua fría
    combate: 7 Peleas de muelle
    interacción: 4 Paga la primera ronda
    percepción: 6 Se orienta a tientas
    subterfugio: 4 Nada que declarar
    cultura: 3 Se sabe todos los naufragios
    profesión: 8 Corta o reflota lo que sea
  hitos:
    - Aprendió a nadar antes que a leer
    - Pasó nueve horas en una bolsa de aire
    - Vendió una campana que no era suya
    - Quiere recuperar el barco de su padre
  complicación: Debe dinero en tres puertos
  drama: 4
  arma: cuerpo a cuerpo

- nombre: Sol Aramburu
  id: sol
  rol: héroe
  descripción: Sirvió en sanidad militar; conserva el pulso, la pistola y la incapacidad de pasar de largo.
  concepto: Ex de sanidad militar
  características:
    fortaleza: 4 Ha cargado con más peso
    reflejos: 6 Pulso firme
    voluntad: 4 Calma entre los gritos
    intelecto: 4 Primero lo más grave
  habilidades:
    forma física: 6 Marcha toda la noche
    combate: 6 Dos tiros y a cubierto
    interacción: 5 Voz de cabecera
    percepción: 6 Ve a quién le duele
    subterfugio: 5 A ras de suelo y sin ruido
    cultura: 4 Maldice en cinco idiomas
    profesión: 8 Cirugía de campaña
  hitos:
    - Creció con la veterinaria del pueblo
    - Mantuvo abierta una clínica bajo asedio
    - Perdió el uniforme por curar al enemigo
    - Lleva una carta aún sin entregar
  complicación: No sabe pasar de largo ante un herido
  drama: 4
  arma: pistola
  sanador: sí
