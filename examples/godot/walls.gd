# The walls of a ring or of the board: a collider that draws itself.
extends StaticBody2D


# A solid CollisionPolygon2D cannot have holes, so each loop becomes a chain of segments.
func add_walls(polygons: Array) -> void:
	for polygon in polygons:
		for loop in [polygon.outline] + polygon.holes:
			var points := PoolVector2Array()
			for point in loop:
				points.append(Vector2(point[0], point[1]))
			var collider := CollisionPolygon2D.new()
			collider.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
			collider.polygon = points
			add_child(collider)


func _draw() -> void:
	for collider in get_children():
		var points: PoolVector2Array = collider.polygon
		points.append(points[0])
		draw_polyline(points, Color.black)
