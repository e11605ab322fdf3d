# Wins, moves and hints, from what `ringproof export` wrote. A state is an Array of ints.
extends Reference

var data: Dictionary
var _solved := {}


# False if the file is missing, or is no export.
func read(path: String) -> bool:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		return false
	var parsed = parse_json(file.get_as_text())
	if not parsed is Dictionary or parsed.get("ringproof_export") != 1:
		return false
	data = parsed
	_solved = {}
	for entry in data.solved:
		_solved[_whole(entry.state)] = true
	return true


func initial() -> Array:
	return _whole(data.initial)


func is_solved(state: Array) -> bool:
	return _solved.has(state)


# For `rotation_degrees`.
func degrees(ring: int, position: int) -> float:
	var about: Dictionary = data.rings[ring]
	var turned: float = about.angle + 360.0 * position / about.positions
	return turned if about.direction == "clockwise" else -turned


# The state after a move, forwards (1) or backwards (-1). Empty if that cannot be done.
func after(state: Array, move: int, way: int) -> Array:
	if way < 0 and not data.reversible:
		return []
	var next := []
	for ring in state.size():
		var about: Dictionary = data.rings[ring]
		var steps := int(data.moves[move][ring]) * way
		if about.has("travel"):
			var to := _past_stop(about, state[ring]) + steps
			if to < 0 or to > _past_stop(about, int(about.travel[1])):
				return []
		next.append(posmod(state[ring] + steps, int(about.positions)))
	return next


# The first move of a shortest way to a solved state, as {move, way, moves_left}.
# Empty if the state is solved, or if no solved one can be reached from it.
func hint(state: Array) -> Dictionary:
	if is_solved(state):
		return {}
	return _hint_by_sums(state) if _rings_turn_alone() else _hint_by_search(state)


# JSON's numbers arrive as floats.
func _whole(numbers: Array) -> Array:
	var state := []
	for number in numbers:
		state.append(int(number))
	return state


func _past_stop(about: Dictionary, position: int) -> int:
	return posmod(position - int(about.travel[0]), int(about.positions))


func _rings_turn_alone() -> bool:
	for move in data.moves.size():
		for ring in data.rings.size():
			if int(data.moves[move][ring]) != int(move == ring):
				return false
	return data.moves.size() == data.rings.size()


# Negative for backwards.
func _steps_between(about: Dictionary, from: int, to: int) -> int:
	if about.has("travel"):
		return _past_stop(about, to) - _past_stop(about, from)
	var positions := int(about.positions)
	var steps := posmod(to - from, positions)
	return steps - positions if data.reversible and 2 * steps > positions else steps


# Quick however many states there are.
func _hint_by_sums(state: Array) -> Dictionary:
	var best := {}
	for goal in _solved:
		var found := {"moves_left": 0}
		var is_possible := true
		for ring in state.size():
			var steps := _steps_between(data.rings[ring], state[ring], goal[ring])
			is_possible = is_possible and (steps >= 0 or data.reversible)
			if steps != 0:
				found["move"] = ring
				found["way"] = int(sign(steps))
				found["moves_left"] += int(abs(steps))
		if is_possible and (best.empty() or found.moves_left < best.moves_left):
			best = found
	return best


# Breadth first. Each state that is met remembers the first move on the way to it.
func _hint_by_search(state: Array) -> Dictionary:
	var hints := {state: {"moves_left": 0}}
	var queue := [state]
	var next_up := 0
	while next_up < queue.size():
		var from: Array = queue[next_up]
		var so_far: Dictionary = hints[from]
		next_up += 1
		for move in data.moves.size():
			for way in [1, -1]:
				var to := after(from, move, way)
				if to.empty() or hints.has(to):
					continue
				hints[to] = {
					"move": so_far.get("move", move),
					"way": so_far.get("way", way),
					"moves_left": so_far.moves_left + 1
				}
				if is_solved(to):
					return hints[to]
				queue.append(to)
	return {}
