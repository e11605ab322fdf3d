/* Whole masks as shapes: sums, differences, and what is left of them without their thin parts.
 * Masks that are combined have one size. */
#pragma once

#include "puzzles/art/annulus.h"

void mask_add(Mask *mask, const Mask *other);
void mask_remove(Mask *mask, const Mask *other);
void mask_intersect(Mask *mask, const Mask *other);
void mask_toggle(Mask *mask, const Mask *other);
void mask_invert(Mask *mask);
size_t mask_area(const Mask *mask);
void mask_clear_annulus(Mask *mask, Point center, Annulus annulus);
void mask_keep_annulus(Mask *mask, Point center, Annulus annulus);
/* The same as mask_add, but a mask without words is empty, and `mask` gets words if it must. */
bool mask_gather(Pool *pool, Mask *mask, const Mask *other);
/* Keeps the pixels that are not near `other`, and those within reach of them: the parts in which
 * two masks differ by more than where their edges fall. */
bool mask_keep_apart(Pool *pool, Mask *mask, const Mask *other);

/* The share of the pixels just round a mask that are in `other`; 1 if the mask is clear. */
bool mask_contact(Pool *pool, const Mask *mask, const Mask *other, double *share);

/* Clears what is thinner than `width`, and rounds the corners of the rest. */
bool mask_open(Pool *pool, Mask *mask, double width);
/* The clear pixels that lie in gaps under `width` wide. */
bool mask_slits(Pool *pool, const Mask *mask, double width, Mask *slits);
/* Clears the pieces that fit in a square with sides under `length`. Corners join a piece. */
bool mask_drop_short(Pool *pool, Mask *mask, int length);
/* Adds to `count` the regions of clear pixels in an annulus that have over `least` of them. */
bool mask_count_gaps(Pool *pool, const Mask *mask, Point center, Annulus annulus, int least,
                     int *count);
