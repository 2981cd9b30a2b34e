/** A supplier's rules as they are edited and worded, and what a list would do under them. */
@NullMarked
package app.lote.ui.rules;

import org.jspecify.annotations.NullMarked;
