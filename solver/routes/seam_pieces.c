#include "solver/routes/seam_pieces.h"

#include "support/groups.h"

#include <string.h>

static Piece piece_at(const Doorways *doorways, int index, int circle, Arc arc, int64_t shift) {
    const Seam *seam = &doorways->seams[index];
    Piece piece = {{NO_DOORWAY, NO_DOORWAY}};
    for (int side = 0; side < SEAM_SIDES; side++)
        piece.doors[side] =
            doorway_at(doorways, index, side, circle,
                       wrap(arc.from - (side == OUTER_SIDE) * shift, seam->full_turn));
    return piece;
}

/* Pieces that touch and lie in the same doors become one. `numbers` gets what each became. */
static bool merge_pieces(Pool *pool, const Contacts *contacts, const Piece *fine, uint32_t *groups,
                         uint32_t *numbers, SeamPieces *open) {
    size_t count = contacts->pieces.count;
    groups_reset(groups, count);
    for (size_t i = 0; i < contacts->links.count; i++) {
        Link link = contacts->links.items[i];
        if (memcmp(&fine[link.a], &fine[link.b], sizeof *fine) == 0)
            groups_join(groups, link.a, link.b);
    }
    for (uint32_t i = 0; i < count; i++)
        if (groups_root(groups, i) == i) {
            numbers[i] = open->pieces.count;
            if (!PUSH(pool, open->pieces, fine[i]))
                return false;
        }
    for (uint32_t i = 0; i < count; i++)
        numbers[i] = numbers[groups_root(groups, i)];
    return true;
}

static bool add_links(Pool *pool, const Contacts *contacts, const uint32_t *numbers,
                      SeamPieces *open) {
    bool ok = true;
    for (size_t i = 0; ok && i < contacts->links.count; i++) {
        Link link = {numbers[contacts->links.items[i].a], numbers[contacts->links.items[i].b]};
        ok = link.a == link.b || PUSH(pool, open->links, link);
    }
    for (size_t i = 0; ok && i < contacts->list.count; i++) {
        const Contact *contact = &contacts->list.items[i];
        ok = PUSH(pool, open->entries, (Link){contact->door->room, numbers[contact->piece]});
    }
    return ok;
}

bool seam_pieces_find(Pool *pool, const Doorways *doorways, int seam, int offset,
                      Contacts *contacts, SeamPieces *open) {
    const Seam *of = &doorways->seams[seam];
    *open = (SeamPieces){0};
    if (!contacts_find(contacts, of, offset))
        return false;
    size_t count = contacts->pieces.count;
    SCOPED Pool scratch = pool_scratch(pool);
    Piece *fine = NEW(&scratch, Piece, count);
    uint32_t *groups = NEW(&scratch, uint32_t, 2 * count);
    bool ok = fine && groups;
    const uint32_t *begins = contacts->begins.items;
    for (int circle = 0; ok && circle < of->circles; circle++)
        for (uint32_t i = begins[circle]; i < begins[circle + 1]; i++)
            fine[i] =
                piece_at(doorways, seam, circle, contacts->pieces.items[i], seam_shift(of, offset));
    return ok && merge_pieces(pool, contacts, fine, groups, groups + count, open) &&
           add_links(pool, contacts, groups + count, open);
}
