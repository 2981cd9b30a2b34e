/** The sample's second step, which needs a shop and a supplier. */
@NullMarked
package app.lote.service.sample;

import org.jspecify.annotations.NullMarked;
