export interface Module {
  readonly default?: unknown;
}

/** `import()`, which `bin.ts` hands to the program. */
declare function importFromBin(url: string): Promise<Module>;

export const importModule = (url: string): Promise<Module> => importFromBin(url);

export const isTypeScript = (path: string): boolean => /\.([cm]?ts|tsx)$/.test(path);
