/** Central banks' exchange rates, and the rules for when a supplier's rate follows them. */
@NullMarked
package app.lote.model.rate;

import org.jspecify.annotations.NullMarked;
