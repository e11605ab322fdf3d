# Plays examples/godot on its maze.json. Prints "All is well" only if it gets to the end unharmed.
extends SceneTree

const MOST_STATES = 300

var main: Node
var rules: Reference
var faults := 0


func expect(holds: bool, what: String) -> void:
	if not holds:
		printerr("Wrong: %s, in %s" % [what, main.state])
		faults += 1


func press_h() -> void:
	var event := InputEventKey.new()
	event.scancode = KEY_H
	event.pressed = true
	main._unhandled_key_input(event)


func moves_left(state: Array) -> float:
	return 0.0 if rules.is_solved(state) else float(rules.hint(state).get("moves_left", INF))


# A state is one move farther from a win than the nearest of its neighbours, where its hint leads.
func check_hints() -> void:
	var states := [rules.initial()]
	var checked := 0
	while checked < min(states.size(), MOST_STATES):
		var state: Array = states[checked]
		var nearest := INF
		checked += 1
		for move in rules.data.moves.size():
			for way in [1, -1]:
				var next: Array = rules.after(state, move, way)
				if not next.empty():
					nearest = min(nearest, moves_left(next))
					if not states.has(next):
						states.append(next)
		var hint: Dictionary = rules.hint(state)
		expect(rules.is_solved(state) or moves_left(state) == nearest + 1, "the moves left")
		if not hint.empty():
			expect(moves_left(rules.after(state, hint.move, hint.way)) == nearest, "a hint")


# Moves a disc from the centre, in steps that are too short to jump a collider.
func walker_gets_out() -> bool:
	var query := Physics2DShapeQueryParameters.new()
	var disc := CircleShape2D.new()
	disc.radius = max(rules.data.clearance / 2, 3)
	query.set_shape(disc)
	var space := root.world_2d.direct_space_state
	var outside: float = rules.data.rings.back().radii[1] + disc.radius
	var seen := {}
	var stack := [Vector2.ZERO]
	while not stack.empty():
		var at: Vector2 = stack.pop_back()
		query.transform = Transform2D(0, at)
		if not space.intersect_shape(query, 1).empty():
			continue
		if at.length() > outside:
			return true
		for step in [Vector2(4, 0), Vector2(0, 4), Vector2(-4, 0), Vector2(0, -4)]:
			if not seen.has(at + step):
				seen[at + step] = true
				stack.append(at + step)
	return false


func _initialize() -> void:
	main = load("res://main.tscn").instance()
	root.add_child(main)
	yield(self, "idle_frame")
	rules = main.rules
	check_hints()
	expect(rules.data.fewest_moves > 0, "a maze that starts solved")
	for moves in range(int(rules.data.fewest_moves), -1, -1):
		expect((main.label.text == "Solved") == (moves == 0), "the win")
		if moves <= 1:
			yield(self, "physics_frame")
			yield(self, "physics_frame")
			expect(walker_gets_out() == (moves == 0), "the colliders")
		press_h()
	if faults == 0:
		print("All is well")
	quit()
