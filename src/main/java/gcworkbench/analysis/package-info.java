/** Draws conclusions from a recording. It gives data and sentences, and no layout. */
package gcworkbench.analysis;
