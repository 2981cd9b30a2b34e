/** Values and pure rules for lists that come from a file server or by e-mail: which file is taken, and whose word counts. */
@NullMarked
package app.lote.model.origin;

import org.jspecify.annotations.NullMarked;
