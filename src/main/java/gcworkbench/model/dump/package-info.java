/** A recording's heap dumps, and the small summary of each: who holds the memory, and in which classes. */
package gcworkbench.model.dump;
