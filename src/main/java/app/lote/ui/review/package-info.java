/** A list of changes that wait for the user, who accepts or dismisses some or all. */
@NullMarked
package app.lote.ui.review;

import org.jspecify.annotations.NullMarked;
