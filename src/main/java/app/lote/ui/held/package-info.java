/** The changes that a job has held, which the user accepts or dismisses. */
@NullMarked
package app.lote.ui.held;

import org.jspecify.annotations.NullMarked;
