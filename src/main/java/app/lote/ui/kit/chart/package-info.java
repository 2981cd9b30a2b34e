/** Charts that several screens use. */
@NullMarked
package app.lote.ui.kit.chart;

import org.jspecify.annotations.NullMarked;
