import { photograph } from './camera';
import { deskScenes } from './desk-scenes';
import { officeScenes } from './office-scenes';
import { pagesOf } from './scene';
import { addStaffSamples } from './staff-samples';

photograph("the staff's screens", async (samples, office) => {
  await addStaffSamples(office, samples);
  return [...pagesOf(samples, 'staff'), ...officeScenes(), ...deskScenes(samples)];
});
