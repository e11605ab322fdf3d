# Shows maze.json. Keys 1 to 9 make a move, with Shift backwards, and H follows the hint.
extends Node

const Rules = preload("res://rules.gd")
const Walls = preload("res://walls.gd")

var rules := Rules.new()
var state := []
var rings := []
var label := Label.new()


func _ready() -> void:
	var overlay := CanvasLayer.new()
	add_child(overlay)
	overlay.add_child(label)
	label.modulate = Color.black
	if not rules.read("res://maze.json"):
		label.text = "Run: ringproof export PUZZLE -o maze.json"
		return
	_add_body(rules.data.board.walls)
	for ring in rules.data.rings:
		rings.append(_add_body(ring.walls))
	var camera := Camera2D.new()
	camera.zoom = Vector2.ONE * rules.data.board.size.max() / get_viewport().size.y
	camera.current = true
	add_child(camera)
	show_state(rules.initial())


func show_state(next: Array) -> void:
	if next.empty():
		return
	state = next
	for ring in rings.size():
		rings[ring].rotation_degrees = rules.degrees(ring, state[ring])
	var hint := rules.hint(state)
	if hint.empty():
		label.text = "Solved" if rules.is_solved(state) else "No solved state can be reached"
	else:
		var keys := "%s%d" % ["Shift+" if hint.way < 0 else "", hint.move + 1]
		label.text = "Press %s. Moves left: %d" % [keys, hint.moves_left]


func _add_body(polygons) -> Walls:
	var body := Walls.new()
	body.add_walls(polygons if polygons else [])
	add_child(body)
	return body


func _unhandled_key_input(event: InputEventKey) -> void:
	if state.empty() or not event.pressed:
		return
	var move := event.scancode - KEY_1
	if move >= 0 and move < min(rules.data.moves.size(), 9):
		show_state(rules.after(state, move, -1 if event.shift else 1))
	elif event.scancode == KEY_H:
		var hint := rules.hint(state)
		if not hint.empty():
			show_state(rules.after(state, hint.move, hint.way))
