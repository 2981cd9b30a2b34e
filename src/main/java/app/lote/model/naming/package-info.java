/** Suggests which product an offer is for, from their names. It ties nothing: a person does. */
@NullMarked
package app.lote.model.naming;

import org.jspecify.annotations.NullMarked;
