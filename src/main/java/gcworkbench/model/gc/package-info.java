/** Collections, pauses, stalls and safepoints, in the same terms whichever source told of them. */
package gcworkbench.model.gc;
