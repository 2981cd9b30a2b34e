/** The user's shops, and the pure rules that say what a pull takes and what a publish sends. */
@NullMarked
package app.lote.model.shop;

import org.jspecify.annotations.NullMarked;
