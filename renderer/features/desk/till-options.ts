import type { Reply } from '../../data/client';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Option } from '../../ui/select';

/** Every branch has a "Till 1", so with several branches a till goes by its branch's name too. */
export function tillOptions(catalogue: CatalogueStore, tills: Reply<'desk.tills'>): Option<number>[] {
  const branches = catalogue.everyBranch;
  return tills.map(({ id, name, branchId }) => {
    const branch = branches.length > 1 && branches.find((each) => each.id === branchId);
    return { value: id, label: branch ? `${branch.name}: ${name}` : name };
  });
}
