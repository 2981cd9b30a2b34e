/** Today and History: what needs a look, what is going on and what has happened. */
@NullMarked
package app.lote.ui.activity;

import org.jspecify.annotations.NullMarked;
